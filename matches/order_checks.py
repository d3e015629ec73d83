"""The engine's checks of orders, in words that name the players and the matches."""

from collections.abc import Iterable
from typing import Any

from clubs.models import Club
from engine.game import AnyGame
from engine.problems import Problem
from engine.team.strangers import Stranger, with_names
from leagues.models import Game


def check_orders(club: Club, state: AnyGame, session: int, orders: Any) -> list[Problem]:
    game = club.game
    return name_strangers(game, game.rulebook.check_orders(state, club.number, session, orders))


def name_strangers(game: Game, problems: Iterable[Problem]) -> list[Problem]:
    problems = list(problems)
    strangers = {each.player for each in problems if isinstance(each, Stranger)}
    # Orders from the API may hold any number, and the database takes only so large a one.
    names = game.players.filter(number__in=[n for n in strangers if 0 < n < 2**31])
    return with_names(problems, dict(names.values_list("number", "name")))


def faults(club: Club, state: AnyGame, session: int, orders: Any) -> list[Problem]:
    """What has gone wrong with orders since they were sent, to be read away from the form.

    A line-up for a match that has been called off is no fault, since the run passes over it.
    """
    opponents = {
        str(fixture.number): state.clubs[fixture.opponent(club.number)].name
        for fixture in state.fixtures_in(session, club.number)
    }
    found = []
    for problem in check_orders(club, state, session, orders):
        part, fixture, *_ = f"{problem.field}.".split(".")
        in_lineup = part == "lineups" and bool(fixture)
        if problem.warning or (in_lineup and fixture not in opponents):
            continue
        if in_lineup and not isinstance(problem, Stranger):
            problem = Problem(problem.field, f"Against {opponents[fixture]}: {problem.message}")
        found.append(problem)
    return found


def lineup_faults(club: Club, state: AnyGame, session: int, orders: Any) -> list[Problem]:
    """Those that are mended on the order form. The preseason choices have a page of their own."""
    found = faults(club, state, session, orders)
    return [each for each in found if not each.field.startswith("preseason")]
