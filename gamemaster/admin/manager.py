"""The console's pages for The Manager alone."""

from typing import Any

from django.http import HttpResponse

from clubs.pages import Visit
from gamemaster.admin.pages import SessionForm, form_page, gm_page, only_in
from gamemaster.corrections import redraw_manager_referees


@gm_page
def referees(visit: Visit) -> HttpResponse:
    only_in("manager", visit)

    def act(data: dict[str, Any]) -> str:
        redraw_manager_referees(visit.game, data["session"], visit.user)
        return "Every unplayed match has been given a referee afresh."

    return form_page(
        visit,
        SessionForm(visit.posted, initial={"session": visit.game.open_session.pk}),
        act,
        title="Draw the referees again?",
        intro="This changes every unplayed match at once. Managers choose their aggression to "
        "suit the referee, so avoid it close to a deadline.",
        button="Draw again",
    )
