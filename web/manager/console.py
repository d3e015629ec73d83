"""The console's pages for The Manager alone."""

from typing import Any

from django.http import Http404, HttpResponse

from web.common.forms import SessionForm
from web.common.requests import Visit
from web.console.pages import form_page, gm_page
from web.manager.gm_actions import redraw_referees


@gm_page
def referees(visit: Visit) -> HttpResponse:
    if visit.game.rules != "manager":
        raise Http404
    form = SessionForm(visit.posted, initial=SessionForm.now(visit.game))

    def act(data: dict[str, Any]) -> str:
        redraw_referees(visit.game, form.named, visit.user)
        return "Every unplayed match has been given a referee afresh."

    return form_page(
        visit,
        form,
        act,
        title="Draw the referees again?",
        intro="This changes every unplayed match at once. Managers choose their aggression to "
        "suit the referee, so avoid it close to a deadline.",
        button="Draw again",
    )
