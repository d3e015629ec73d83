"""What a GM can do in MSWL United alone."""

from collections.abc import Sequence

from django.contrib.auth.models import User

from engine.mswl.season.non_league import Recruit, prepare_non_league
from gamemaster.corrections import correct_state
from leagues.log import log
from leagues.models import Game
from leagues.models.season import SessionKey


def prepare_club(
    game: Game, session: SessionKey, number: int, squad: Sequence[Recruit], by: User
) -> None:
    with correct_state(game, session) as state:
        club = state.clubs[number]
        prepare_non_league(state, club, squad)
        levels = sum(recruit.skill for recruit in squad)
        log(game, f"{club.name} was prepared: {len(squad)} players, {levels} Skill Levels.", by)
