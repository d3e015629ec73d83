"""A manager's chances, from the order form and what has been published. No secret is ever read."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from math import sqrt
from threading import Lock
from typing import Literal, TypeVar

from django.contrib.auth.models import User
from django.core.cache import cache
from django.db.models import Q, Subquery

import engine
from clubs.models import Club
from engine.bases import BaseMatch, BaseOrders
from engine.problems import Refused, refuse_errors
from engine.season.calendar import Fixture
from engine.words import session_name
from leagues.documents import pack
from leagues.models import Game
from leagues.rate_limits import MINUTE, Busy, RateLimit
from matches.models import Appearance
from matches.order_checks import check_orders
from matches.state import load_for_orders

Against = Literal["last", "strongest"]
T = TypeVar("T")

SEED = 1  # It is fixed, so that the same form always gives the same figures.
MAX_PER_MINUTE = 30
REMEMBERED_SECONDS = 3600
CONFIDENCE = 1.96  # Standard errors, for 95%.

_calculating = Lock()


@dataclass(frozen=True, kw_only=True)
class Chances:
    """For the club that asked. Shares are of 1, after any extra time and before any shootout."""

    win: float
    draw: float
    loss: float
    goals_for: float
    goals_against: float
    margin: float  # Each share is within this of the true one, 19 times in 20.
    runs: int
    against: Against  # A club that has not played yet has no last line-up.


@dataclass(frozen=True, kw_only=True)
class Trial:
    match: BaseMatch
    first_named: bool  # Whether the club that asked is the match's home side.
    against: Against


def match_odds(
    club: Club,
    session: int,
    orders: BaseOrders,
    fixture: int,
    *,
    by: User,
    against: Against = "last",
) -> Chances:
    """For one match of these orders, which are for a session of this season."""
    trial = set_up_trial(club, session, orders, fixture, against)
    return cached_and_throttled("match", trial, by, lambda: _chances(club.game, trial))


def set_up_trial(
    club: Club, session: int, orders: BaseOrders, number: int, against: Against
) -> Trial:
    game = club.game
    if not game.odds_enabled:
        raise Refused("The GM has turned the odds off in this game.")
    state = load_for_orders(game, club, session)
    fixture = next((f for f in state.fixtures_in(session, club.number) if f.number == number), None)
    if fixture is None or fixture.result:
        raise Refused(f"{club} has no such match to play in {session_name(session)}.")
    if number not in orders.lineups:
        raise Refused("Pick a side to see its odds.")
    problems = check_orders(club, state, session, orders)
    paths = (["lineups"], ["lineups", str(number)])
    refuse_errors(problem for problem in problems if problem.field.split(".")[:2] in paths)
    seen = _last_starters(game, fixture.opponent(club.number), fixture) if against == "last" else {}
    return Trial(
        match=game.rulebook.trial_match(state, club.number, fixture, orders, seen),
        first_named=fixture.home == club.number,
        against="last" if seen else "strongest",
    )


def cached_and_throttled(what: str, trial: Trial, by: User, calculate: Callable[[], T]) -> T:
    """Only one calculation runs at a time. Others are refused, so that odds never delay a save."""
    digest = sha256(pack(trial.match)).hexdigest()
    key = f"odds:{engine.NUMBER}:{what}:{digest}:{trial.first_named}:{trial.against}"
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


def _chances(game: Game, trial: Trial) -> Chances:
    runs = game.rulebook.ODDS_RUNS
    odds = game.rulebook.odds(trial.match, runs, SEED)
    sides = [(odds.home_win, odds.home), (odds.away_win, odds.away)]
    (win, own), (loss, other) = sides if trial.first_named else reversed(sides)
    return Chances(
        win=win,
        draw=odds.draw,
        loss=loss,
        goals_for=own.mean["goals"],
        goals_against=other.mean["goals"],
        margin=CONFIDENCE * sqrt(0.25 / runs),  # The widest, which is for an even chance.
        runs=runs,
        against=trial.against,
    )


def _last_starters(game: Game, club: int, fixture: Fixture) -> dict[int, str]:
    """Who started where in the club's last match of this competition, or else in the league."""
    played = Appearance.objects.filter(club__game=game, club__number=club, started=True)
    alike = Q(competition__key=fixture.competition, competition__season=fixture.season)
    for matches in (played.filter(alike), played.filter(competition__kind="division")):
        last = matches.order_by("-turn", "-fixture__number").values("fixture")[:1]
        starters = played.filter(fixture=Subquery(last)).order_by("pk")
        if seen := dict(starters.values_list("player__number", "position")):
            return seen
    return {}
