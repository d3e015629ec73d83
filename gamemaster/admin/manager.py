"""The console's pages for The Manager alone."""

from typing import Any

from django.http import Http404, HttpResponse

from clubs.pages import Visit
from gamemaster.admin.pages import form_page, gm_page
from gamemaster.manager import redraw_referees
from leagues.forms import SessionForm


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
