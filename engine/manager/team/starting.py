"""Line-ups that are filled in for a manager. It fits `engine.team.starting.StartingRules`."""

from collections.abc import Sequence
from dataclasses import replace

from engine.manager.state import Game
from engine.manager.team.computer.lineups import automatic_lineup
from engine.manager.team.forecast import club_at_kick_off
from engine.manager.team.orders import Lineup, Orders
from engine.manager.team.suggestions import fitted_lineup as fitted_lineup
from engine.manager.team.suggestions import suggest_orders
from engine.problems import Problem
from engine.season.calendar import Fixture


def picking_order(game: Game, club: int, session: int) -> list[Fixture]:
    return game.fixtures_in(session, club)


def picked(game: Game, club: int, fixture: Fixture, orders: Orders) -> Lineup | None:
    side = automatic_lineup(game, club_at_kick_off(game, club, fixture, orders), fixture)
    if len(side.starters) < game.settings.match.starters:
        return None  # This can happen in the preseason. The assistant then picks the side.
    if (before := orders.lineups.get(fixture.number)) is None:
        return side
    lineup = replace(
        before, starters=side.starters, substitutes=side.substitutes, tactic=side.tactic
    )
    lineup = fitted_lineup(game, club, fixture, lineup, orders)[0]
    # The manager's own conditionals come first. Relief for tired players fills in behind them.
    own = lineup.player_conditionals
    swapped = {number for order in own if order.on for number in (order.player, order.on)}
    relief = [order for order in side.player_conditionals if not swapped & {order.player, order.on}]
    most = game.settings.match.player_conditionals
    return replace(lineup, player_conditionals=(*own, *relief)[:most])


picked_on_request = picked  # That side already has the best tactic for the opponent.


def planned(game: Game, club: int, session: int) -> dict[int, Lineup]:
    """The suggested sides already have the best tactic for each opponent."""
    return dict(suggest_orders(game, club, session).lineups)


def reusable(lineup: Lineup, competition: str, fixture: Fixture) -> Lineup:
    return for_any_match(lineup)


def for_any_match(lineup: Lineup) -> Lineup:
    """Comments were written for one occasion."""
    return replace(_unspent(lineup), comments=())


def _unspent(lineup: Lineup) -> Lineup:
    return replace(lineup, home_bonus=None, coaching=())


def without_errors(orders: Orders, errors: Sequence[Problem]) -> Orders:
    faulty = {error.field.split(".")[1] for error in errors if error.field.startswith("lineups.")}
    lineups = {
        n: _unspent(each) if str(n) in faulty else each for n, each in orders.lineups.items()
    }
    return replace(orders, lineups=lineups)
