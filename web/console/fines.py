"""The GM's fines, awards and refunds."""

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from auctions import rulings
from clubs.models import Club
from clubs.seats import league_clubs
from web.common.amounts import CURRENCY_NAMES, AmountField
from web.common.forms import offer_clubs, set_choices
from web.common.requests import GameRequest
from web.common.url_params import chosen_number
from web.console.pages import form_response, gm_page


class RulingForm(forms.Form):
    club = forms.ModelChoiceField(
        Club.objects.none(), to_field_name="number", empty_label="Choose a club"
    )
    kind = forms.ChoiceField(
        label="What it is",
        choices=[("fine", "A fine"), ("award", "An award")],
        widget=forms.RadioSelect,
    )
    currency = forms.ChoiceField()
    amount = AmountField(least=1)
    reason = forms.CharField(max_length=200, help_text="Everyone will be able to read it.")
    seen = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, request: GameRequest, seen: int) -> None:
        super().__init__(request.posted, initial=request.http.GET.dict() | {"seen": seen})
        offer_clubs(self, league_clubs(request.game).order_by("name"))
        used = set(request.game.accounts.values_list("currency", flat=True))
        set_choices(self.fields["currency"], [c for c in CURRENCY_NAMES.items() if c[0] in used])
        if self.data.get("currency") in used:
            self.fields["amount"] = AmountField(self.data["currency"], least=1)


@gm_page
def fines(request: GameRequest) -> HttpResponse:
    """The query string gives initial values. `?refund=ID` shows the page that refunds a fine."""
    game = request.game
    if entry_id := chosen_number(request, "refund"):
        return _refund(request, entry_id)
    seen = rulings.rulings_made(game)
    form = RulingForm(request, seen)

    def act() -> str:
        data = form.cleaned_data
        # If this is refused as a repeat, the GM can look at the list and send it again.
        form.data = request.http.POST.dict() | {"seen": seen}
        return rulings.fine_or_award(
            data["club"],
            data["amount"],
            data["currency"],
            data["reason"],
            fine=data["kind"] == "fine",
            by=request.user,
            seen=data["seen"],
        )

    entries = game.entries.filter(season=game.open_session.season).select_related("club", "refund")
    recent = entries.filter(Q(fine=True) | Q(cause_kind="gm", debt_change=0))
    return form_response(
        request,
        form,
        act,
        template="console/fines.html",
        then="admin:fines",
        title="Fines and awards",
        intro=(
            "Each goes on the club's statement and in the public log. What a club can't pay of a "
            "fine is withheld from its next income."
        ),
        button="Enter it in the ledger",
        recent=recent.order_by("-pk"),
    )


def _refund(request: GameRequest, entry_id: int) -> HttpResponse:
    fine = get_object_or_404(request.game.entries, pk=entry_id, fine=True)
    if request.posted is None and request.game.refunds.filter(fine=fine).exists():
        messages.info(request.http, "That fine has already been refunded.")
        return redirect("admin:fines", request.game.slug)
    return form_response(
        request,
        forms.Form(request.posted),
        lambda: rulings.refund(request.game, entry_id, request.user),
        template="console/refund.html",
        then="admin:fines",
        title="Refund a fine",
        intro="The refund goes on the club's statement and in the public log.",
        button="Refund the fine",
        fine=fine,
    )
