"""The list of a game's rulings, and the page that takes one back."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from gamemaster.rulings import reversal
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, form_response, gm_page

PAGE_SIZE = 30


class RulingForm(SessionForm, ReasonForm):
    def __init__(self, request: GameRequest) -> None:
        super().__init__(request.posted, initial=SessionForm.now(request.game))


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
        intro=ruling.text,
        button="Take it back",
    )
