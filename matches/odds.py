"""A manager's chances, from the order form and what has been published. No secret is ever read."""

from collections.abc import Callable
from hashlib import sha256
from threading import Lock
from typing import TypeVar

from django.contrib.auth.models import User
from django.core.cache import cache

import engine
from clubs.models import Club
from engine.bases import BaseOrders
from engine.match.opposition import Against, Chances, Trial, chances, trial_against
from engine.problems import Refused, refuse_errors
from engine.words import session_name
from leagues.documents import pack
from leagues.models import Game
from leagues.rate_limits import MINUTE, Busy, RateLimit
from matches.order_checks import check_orders
from matches.scouting import sides_for_odds
from matches.state import load_for_scouting

T = TypeVar("T")

SEED = 1  # It is fixed, so that the same form always gives the same figures.
MAX_PER_MINUTE = 30
REMEMBERED_SECONDS = 3600

_calculating = Lock()


def match_odds(
    club: Club,
    session: int,
    orders: BaseOrders,
    fixture: int,
    *,
    by: User,
    against: Against = "likely",
) -> Chances:
    """For one match of these orders, which are for a session of this season."""
    return trial_odds(club.game, set_up_trial(club, session, orders, fixture, against), by)


def trial_odds(game: Game, trial: Trial, by: User) -> Chances:
    rulebook = game.rulebook
    return cached_and_throttled(
        "match", trial, by, lambda: chances(trial, rulebook.odds, rulebook.ODDS_RUNS, SEED)
    )


def require_odds(game: Game) -> None:
    if not game.odds_enabled:
        raise Refused("The GM has turned the odds off in this game.")


def set_up_trial(
    club: Club, session: int, orders: BaseOrders, number: int, against: Against
) -> Trial:
    game = club.game
    require_odds(game)
    to_play = game.fixtures.filter(
        season=game.open_session.season, session=session, home_goals=None
    )
    row = to_play.filter(number=number).select_related("home", "away", "competition").first()
    if row is None or club not in row.clubs:
        raise Refused(f"{club} has no such match to play in {session_name(session)}.")
    if number not in orders.lineups:
        raise Refused("Pick a side to see its odds.")
    state = load_for_scouting(game, row.clubs, session)
    problems = check_orders(club, state, session, orders)
    paths = (["lineups"], ["lineups", str(number)])
    refuse_errors(problem for problem in problems if problem.field.split(".")[:2] in paths)
    fixture = next(each for each in state.fixtures if each.number == number)
    seen = sides_for_odds(game, row.away if club == row.home else row.home, row)
    return trial_against(game.rulebook, state, club.number, fixture, orders, against, seen)


def digest(trial: Trial) -> str:
    """It differs for any two trials that could give different odds."""
    matches = [(pack(match), weight) for match, weight in trial.scenarios]
    question = (matches, trial.end, trial.against, trial.sides_seen, trial.surprise)
    return sha256(repr(question).encode()).hexdigest()


def cached_and_throttled(what: str, trial: Trial, by: User, calculate: Callable[[], T]) -> T:
    """Only one calculation runs at a time. Others are refused, so that odds never delay a save."""
    key = f"odds:{engine.NUMBER}:{what}:{digest(trial)}"
    answer: T | None = cache.get(key)
    if answer is None:
        if not _calculating.acquire(blocking=False):
            raise Busy("Other odds are being worked out. Try again in a moment.", seconds=1)
        try:
            _count_against_limit(by)
            answer = calculate()
        finally:
            _calculating.release()
        cache.set(key, answer, REMEMBERED_SECONDS)
    return answer


def _count_against_limit(user: User) -> None:
    if seconds := RateLimit(MAX_PER_MINUTE, MINUTE).consume(f"odds:{user.pk}"):
        message = f"You can have {MAX_PER_MINUTE} sets of odds a minute. Try again shortly."
        raise Busy(message, seconds)
