"""Line-ups that are filled in for a manager. It fits `engine.team.starting.StartingRules`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from engine.dice import Dice
from engine.mswl.optional.rivals import with_least_hardness
from engine.mswl.season.calendar import YOUTH_CUP
from engine.mswl.state import Game
from engine.mswl.team.computer.lineups import Planner
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.repairs import fitted_lineup as fitted_lineup
from engine.mswl.team.squad import Squad
from engine.mswl.team.suggestions import automatic_lineup, booked_elsewhere
from engine.problems import Problem
from engine.season.calendar import Fixture

T = TypeVar("T")


def picking_order(game: Game, club: int, session: int) -> list[Fixture]:
    return Squad(game, game.clubs[club], session).picking_order


def picked(game: Game, club: int, fixture: Fixture, orders: Orders) -> Lineup | None:
    side = automatic_lineup(game, club, fixture, orders)
    if not side.players:
        return None
    before = orders.lineups.get(fixture.number, side)
    trap = before.offside_trap and "Sw" not in side.players.values()
    lineup = replace(before, players=side.players, home_levels=side.home_levels, offside_trap=trap)
    return with_least_hardness(game, fixture, lineup)


def picked_on_request(game: Game, club: int, fixture: Fixture, orders: Orders) -> Lineup | None:
    """The side that a computer club would play, but with no GPPs."""
    planner = Planner(game, fixture.session)
    booked = booked_elsewhere(planner.picker(club), fixture, orders)
    dice = Dice("picked", fixture.number, club)
    side = planner.lineup(game.clubs[club], fixture, booked, 0, dice)
    return side if side.players else None


def planned(game: Game, club: int, session: int) -> dict[int, Lineup]:
    dice = Dice("planned", game.season, session, club)
    sides = Planner(game, session).lineups(game.clubs[club], dice)
    return {fixture: side for fixture, side in sides.items() if side.players}


def reusable(lineup: Lineup, competition: str, fixture: Fixture) -> Lineup | None:
    """A Youth Cup side is reused only in the Youth Cup, and a senior side only outside it."""
    if (competition == YOUTH_CUP) != (fixture.competition == YOUTH_CUP):
        return None
    return replace(lineup, gpp={})


def without_errors(orders: Orders, errors: Sequence[Problem]) -> Orders:
    paths = {error.field for error in errors}

    def sound(name: str, entries: list[T]) -> list[T]:
        return [e for n, e in enumerate(entries) if paths.isdisjoint((name, f"{name}.{n}"))]

    return replace(
        orders,
        lineups={
            number: replace(lineup, gpp={}) if f"lineups.{number}.gpp" in paths else lineup
            for number, lineup in orders.lineups.items()
        },
        coaching=sound("coaching", orders.coaching),
        training=sound("training", orders.training),
        nmr_slots=sound("nmr_slots", orders.nmr_slots),
        make_room=sound("make_room", orders.make_room),
    )
