"""Puts a side from another match into the form."""

from dataclasses import replace

from engine.mswl.state import Game
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.repairs import fitted_lineup
from engine.season.calendar import Fixture
from web.common.orders.form_data import Fields
from web.mswl.orders.fields import write_lineup


def use_side(
    game: Game, club: int, fixture: Fixture, side: Lineup, orders: Orders, fields: Fields
) -> list[str]:
    """The match keeps its GPPs, and its home advantage if the side comes from an away match."""
    home_levels = side.home_levels or orders.lineups.get(fixture.number, side).home_levels
    side = replace(side, gpp={}, home_levels=home_levels)
    side, changes = fitted_lineup(game, club, fixture, side, orders)
    with fields.keeping("gpp-"):
        write_lineup(fields, side)
    return changes
