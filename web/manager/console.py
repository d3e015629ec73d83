"""The console's pages for The Manager alone."""

from typing import Any

from django.http import Http404, HttpResponse

from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.console.pages import form_page, gm_page
from web.manager.gm_actions import redraw_referees


@gm_page
def referees(request: GameRequest) -> HttpResponse:
    if request.game.rules != "manager":
        raise Http404
    form = SessionForm(request.posted, initial=SessionForm.now(request.game))

    def act(data: dict[str, Any]) -> str:
        redraw_referees(request.game, form.named, request.user)
        return "Every unplayed match has been given a referee afresh."

    return form_page(
        request,
        form,
        act,
        title="Draw the referees again?",
        intro="This changes every unplayed match at once. Managers choose their aggression to "
        "suit the referee, so avoid it close to a deadline.",
        button="Draw again",
    )
