"""What a swap of venue does to a line-up."""

from dataclasses import replace

from engine.bases import BaseLineup
from engine.mswl.state import Game
from engine.mswl.team.orders import Lineup
from engine.mswl.team.selection import spread
from engine.mswl.team.squad import Squad
from engine.season.calendar import Fixture


def lineup_for_venue(game: Game, club: int, fixture: Fixture, lineup: BaseLineup) -> Lineup:
    """An away side loses its home advantage. A home side that has placed none gets it spread."""
    assert isinstance(lineup, Lineup)
    granted = Squad(game, game.clubs[club], fixture.session).home_levels(fixture)
    if granted and lineup.home_levels:
        return lineup
    return replace(lineup, home_levels=spread(granted, lineup.players.values()))
