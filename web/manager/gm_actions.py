"""What a GM can do in The Manager alone."""

import secrets

from django.contrib.auth.models import User

from engine.manager.season.referees import reallocate_referees
from gamemaster.corrections import correct_state
from leagues.log import log
from leagues.models import Game
from leagues.models.season import SessionKey


def redraw_referees(game: Game, session: SessionKey, by: User) -> None:
    with correct_state(game, session) as state:
        # Not from the session's seed: the draw is public at once, and the seed is not.
        reallocate_referees(state, secrets.token_hex(16))
        log(game, "New referees were drawn for all unplayed matches.", by)
