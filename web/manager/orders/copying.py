"""Puts a side from another match into the form."""

from dataclasses import replace

from engine.manager.state import Game
from engine.manager.team.orders import Lineup, Orders
from engine.manager.team.starting import for_any_match
from engine.manager.team.suggestions import fitted_lineup
from engine.season.calendar import Fixture
from web.common.orders.form_data import Fields
from web.manager.orders.fields import write_lineup


def use_side(
    game: Game, club: int, fixture: Fixture, side: Lineup, orders: Orders, fields: Fields
) -> list[str]:
    """The match keeps its home bonus and comments, and the coaching and marks of those who stay."""
    own = orders.lineups.get(fixture.number, Lineup())
    side, changes = fitted_lineup(game, club, fixture, for_any_match(side), orders)
    coaching = tuple(slot for slot in own.coaching if slot == "OTF" or slot in side.players)
    with fields.keeping("home_bonus", "comments-", "marks-"):
        write_lineup(fields, replace(side, coaching=coaching))
    markers = [place.player for place in (*own.starters, *own.substitutes) if place.marks]
    changes += [
        f"{player.name} is not in this side, so his {lost} has been dropped."
        for lost, numbers in (("coaching", own.coaching), ("marking", markers))
        for player in game.clubs[club].players
        if player.number in numbers and player.number not in side.players
    ]
    return changes
