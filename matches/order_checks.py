"""The engine's checks of orders, in words that name the players and the matches."""

from collections.abc import Iterable

from clubs.models import Club
from engine.bases import BaseOrders
from engine.game import AnyGame
from engine.problems import Problem
from engine.team.missing_players import MissingPlayer, with_names
from leagues.models import Game

# This field of the orders has a page of its own, which only the manager may read.
PRESEASON_CHOICES = "preseason"


def is_under(field: str, path: str) -> bool:
    """Whether a problem's dotted field is this path, or a part of it."""
    return f"{field}.".startswith(f"{path}.")


def has_lineup_error(problems: Iterable[Problem], fixture: int) -> bool:
    """Whether any of the problems is an error in the line-up for this match."""
    return any(not p.warning and is_under(p.field, f"lineups.{fixture}") for p in problems)


def check_orders(club: Club, state: AnyGame, session: int, orders: BaseOrders) -> list[Problem]:
    game = club.game
    return name_strangers(game, game.rulebook.check_orders(state, club.number, session, orders))


def name_strangers(game: Game, problems: Iterable[Problem]) -> list[Problem]:
    problems = list(problems)
    strangers = {each.player for each in problems if isinstance(each, MissingPlayer)}
    if not strangers:
        return problems
    # Orders from the API may hold any number, even one that is too large for the database.
    names = game.players.filter(number__in=[n for n in strangers if 0 < n < 2**31])
    return with_names(problems, dict(names.values_list("number", "name")))


def faults(club: Club, state: AnyGame, session: int, orders: BaseOrders) -> list[Problem]:
    """What has gone wrong with orders since they were sent, to be read away from the form.

    A line-up for a match that has been called off is no fault, since the run ignores it.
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
        if in_lineup and not isinstance(problem, MissingPlayer):
            problem = Problem(problem.field, f"Against {opponents[fixture]}: {problem.message}")
        found.append(problem)
    return found


def lineup_faults(club: Club, state: AnyGame, session: int, orders: BaseOrders) -> list[Problem]:
    """The faults that the manager can put right on the order form."""
    found = faults(club, state, session, orders)
    return [each for each in found if not each.field.startswith(PRESEASON_CHOICES)]
