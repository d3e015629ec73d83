"""The console's pages for The Manager only."""

import secrets

from django.http import HttpResponse

from engine.manager.season.referees import reallocate_referees
from engine.manager.state import Game
from gamemaster.rulings.record import correct_state
from leagues.log import log
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.common.rule_sets import require_rules
from web.console.pages import form_response, gm_page


@gm_page
def referees(request: GameRequest) -> HttpResponse:
    require_rules(request.game, "manager")
    form = SessionForm(request.posted, initial=SessionForm.now(request.game))

    def act() -> str:
        with correct_state(request.game, form.named) as state:
            # The draw is public at once, so it must not use the session's seed, which is secret.
            reallocate_referees(state.as_type(Game), secrets.token_hex(16))
            log(request.game, "New referees were drawn for all unplayed matches.", request.user)
        return "Every unplayed match has been given a referee afresh."

    return form_response(
        request,
        form,
        act,
        title="Draw the referees again?",
        intro="This changes every unplayed match at once. Managers choose their aggression to "
        "suit the referee, so avoid it close to a deadline.",
        button="Draw again",
    )
