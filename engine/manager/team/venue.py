"""What a swap of venue does to a line-up."""

from dataclasses import replace

from engine.bases import BaseLineup
from engine.manager.state import Game
from engine.manager.team.orders import Lineup
from engine.season.calendar import Fixture


def lineup_for_venue(game: Game, club: int, fixture: Fixture, lineup: BaseLineup) -> Lineup:
    """A home bonus counts only at home, and a home side that names none has the free one."""
    assert isinstance(lineup, Lineup)
    return lineup if fixture.is_home_to(club) else replace(lineup, home_bonus=None)
