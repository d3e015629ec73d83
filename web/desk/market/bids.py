"""The page where a manager bids in an auction."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from auctions.bids import (
    digest_of_lots,
    latest_bids,
    open_lots,
    read_bids,
    send_bids,
)
from auctions.state import load_state, read_lot
from clubs.models import Club
from engine.market.lots import AnyLot, Bid
from engine.market.team_lots import why_not_bidder
from engine.problems import Problem, Refused
from matches.closed_orders import BIDS, why_closed
from matches.versions import NewerVersion
from web.common.amounts import AmountField
from web.common.forms import SessionForm, show_problems
from web.common.requests import GameRequest, manager_page
from web.common.similar_sales import similar_sales


class BidsForm(SessionForm):
    replaces = forms.IntegerField(widget=forms.HiddenInput)
    catalogue = forms.CharField(widget=forms.HiddenInput)

    def __init__(
        self,
        data: QueryDict | None,
        lots: Sequence[AnyLot],
        *,
        naming: bool,
        initial: dict[str, object] | None = None,
    ) -> None:
        super().__init__(data, initial=initial)
        self.lots = lots
        for lot in lots:
            self.fields[f"amount-{lot.number}"] = AmountField(label="Your bid (k)", required=False)
            if naming and lot.player:
                self.fields[f"name-{lot.number}"] = forms.CharField(
                    label="His name, if you win",
                    required=False,
                    max_length=100,
                    widget=forms.TextInput({"placeholder": lot.player.name, "autocomplete": "off"}),
                )

    @staticmethod
    def showing(bids: Iterable[Bid]) -> dict[str, object]:
        """The initial values that show these bids."""
        parts = ("amount", "name")
        return {f"{part}-{bid.lot}": getattr(bid, part) for bid in bids for part in parts}

    def clean(self) -> None:
        for lot in self.lots:
            field = f"amount-{lot.number}"
            named = self.cleaned_data.get(f"name-{lot.number}")
            if named and field not in self.errors and not self.cleaned_data[field]:
                self.add_error(field, "You have named him. Add a bid, or clear the name.")

    @property
    def bids(self) -> list[Bid]:
        """The bids in the form. A blank amount or 0 means no bid."""
        data = self.cleaned_data
        return [
            Bid(lot=lot.number, amount=amount, name=data.get(f"name-{lot.number}", ""))
            for lot in self.lots
            if (amount := data.get(f"amount-{lot.number}"))
        ]

    def placed(self, problem: Problem) -> Problem:
        """Change a problem's field from the engine's path in `bids` to this form's field name."""
        if not problem.field:
            return problem
        index, _, part = problem.field.partition(".")
        lot = self.bids[int(index)].lot
        return replace(problem, field=f"{'name' if part == 'name' else 'amount'}-{lot}")


@never_cache
@manager_page
def bids(request: GameRequest, club: Club) -> HttpResponse:
    game, session, state = request.game, request.game.open_session, load_state(request.game)
    last = latest_bids(club, session.season, session.number)
    on_sale = {lot.number for lot in state.lots}  # A club may have withdrawn its lot.
    saved = [bid for bid in read_bids(last) if bid.lot in on_sale] if last else []
    hidden = BidsForm.now(game) | {"catalogue": digest_of_lots(state.lots)}
    version = {"replaces": last.number if last else 0}
    form = BidsForm(
        request.posted,
        state.lots,
        naming=game.rulebook.market.WINNERS_NAME_PLAYERS,
        initial={**hidden, **version, **BidsForm.showing(saved)},
    )
    if form.is_valid():
        try:
            return _send(request, club, form)
        except Refused as refusal:
            is_overtaken = isinstance(refusal, NewerVersion)
            is_stale = form.named != session.key
            form.renew(**hidden, **(version if is_stale or is_overtaken else {}))
            show_problems(form, Refused(*map(form.placed, refusal.problems)))
            if is_overtaken:
                form.add_error(None, "Send these again to replace them.")

    warnings = defaultdict(list)
    if not form.is_bound:
        for problem in game.rulebook.market.check_bids(state, club.number, saved):
            warnings[saved[int(problem.field.partition(".")[0])].lot].append(problem.message)
    similar = similar_sales(game, state.lots)
    rows = [
        {
            "lot": lot,
            "fields": [field for field in form if field.name.endswith(f"-{lot.number}")],
            "barred": why_not_bidder(state.clubs[club.number], lot),
            "similar": similar[lot.number],
            "warnings": warnings[lot.number],
        }
        for lot in state.lots
    ]
    closed = why_closed(club, session.key, BIDS)
    if session.is_closed(request.arrived):
        closed = "The deadline has passed, so these bids can no longer be changed."
    context = {
        "form": form,
        "rows": rows,
        "last": last if last and last.sent_by_id == club.manager_id else None,
        "closed": closed,
        "warned": any(warnings.values()),
        "latest": game.lots.exclude(sale=None).last(),
        **_cost(form.bids if form.is_bound else saved, state.lots, state.clubs[club.number].cash),
    }
    return request.render("desk/market/bids.html", context)


@require_POST
@manager_page
def cost(request: GameRequest, club: Club) -> HttpResponse:
    """The form's running total, as the manager types."""
    lots = [read_lot(row) for row in open_lots(request.game)]
    form = BidsForm(request.http.POST, lots, naming=False)
    form.full_clean()
    cash = club.accounts.filter(currency="k").values_list("balance", flat=True).first() or 0
    return request.render("desk/market/cost.html", _cost(form.bids, lots, cash))


def _send(request: GameRequest, club: Club, form: BidsForm) -> HttpResponse:
    sent = send_bids(
        club,
        *form.named,
        form.bids,
        by=request.user,
        arrived=request.arrived,
        replaces=form.cleaned_data["replaces"],
        catalogue=form.cleaned_data["catalogue"],
    )
    count = len(sent.data)
    done = f"{count} bid{pluralize(count)} sealed." if count else "You are passing on this auction."
    until = "the auction is held" if request.game.is_solo else "the deadline"
    messages.success(request.http, f"{done} You can change your mind until {until}.")
    return redirect("desk:bids", request.game.slug)


def _cost(bids: Sequence[Bid], lots: Sequence[AnyLot], cash: int) -> dict[str, int]:
    reserves = {lot.number: lot.reserve for lot in lots}
    return {
        "count": len(bids),
        "least": sum(min(bid.amount, reserves[bid.lot]) for bid in bids),
        "most": sum(bid.amount for bid in bids),
        "cash": cash,
    }
