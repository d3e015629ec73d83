"""The list of a game's rulings, and the page that takes one back."""

from typing import Any

from django import forms
from django.db.models import Max
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from gamemaster.rulings import reversal
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, form_response, gm_page

PAGE_SIZE = 30


class RulingForm(SessionForm, ReasonForm):
    """It carries the latest ruling that its reader could see, so that it can't be sent twice."""

    # An id, because a ruling's number is used again after an undo.
    latest_ruling = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, request: GameRequest) -> None:
        self._latest = request.game.rulings.aggregate(latest=Max("pk", default=0))["latest"]
        initial = SessionForm.now(request.game) | {"latest_ruling": self._latest}
        super().__init__(request.posted, initial=initial)

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("latest_ruling") not in (None, self._latest):
            self.renew(latest_ruling=self._latest)
            raise forms.ValidationError(
                "The rulings have changed since you opened this page, so nothing was done. "
                "Check the list of rulings. If you still want this one, send it again."
            )
        return super().clean()


@gm_page
def rulings(request: GameRequest) -> HttpResponse:
    made = request.game.rulings.filter(reverses=None).select_related("reversal")
    page = request.page_of(made.order_by("-number"), PAGE_SIZE)
    return request.render("console/rulings.html", {"title": "Rulings", "page_obj": page})


@gm_page
def take_back(request: GameRequest, number: int) -> HttpResponse:
    game, form = request.game, RulingForm(request)
    ruling = get_object_or_404(game.rulings, number=number, reverses=None)

    def act() -> str:
        reason = form.cleaned_data["reason"]
        return reversal.take_back(game, form.named, number, reason, request.user)

    return form_response(
        request,
        form,
        act,
        then="admin:rulings",
        title="Take back a ruling",
        intro=f"{ruling.summary} Reason: {ruling.reason}",
        button="Take it back",
    )
