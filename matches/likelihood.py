"""How likely a result was. It is worked out when a reader first asks, and then kept.

It is not a Celery task, because a crawler could then queue thousands ahead of a deadline run.
"""

from threading import Lock
from typing import NamedTuple

from engine.match.odds import Odds
from leagues.lock import locked
from leagues.models import Game
from leagues.snapshots import after_snapshot
from matches.match_files import is_sealed, public_match
from matches.models import Fixture, Likelihood, Match

RUNS = 2000  # Each share is then within about two points, 19 times in 20.
LIKELY, UNLIKELY = 0.5, 0.2

# Readers get one calculation at a time in a process, and never wait for it: waiting would use
# up the threads that managers' saves need.
_calculating = Lock()


class Share(NamedTuple):
    name: str
    css: str
    start: float  # These two are percentages.
    size: float
    happened: bool

    @property
    def percent(self) -> str:
        """A sample can't show that anything is certain or impossible."""
        return "<1%" if self.size < 1 else ">99%" if self.size > 99 else f"{self.size:.0f}%"


def stored_likelihood(game: Game, fixture: Fixture, match: Match) -> Likelihood | None:
    stored: Likelihood | None = getattr(match, "likelihood", None)
    return stored if stored and stored.from_report == is_sealed(game, fixture) else None


def replay(game: Game, fixture: Fixture, match: Match, runs: int) -> Odds:
    """For a match that has a file. It is played with only the orders that are public."""
    sheet = public_match(game, fixture, match)
    assert sheet is not None
    return game.rulebook.odds(sheet, runs, fixture.number if sheet.seed is None else sheet.seed)


def work_out_likelihood(game: Game, fixture: Fixture, match: Match) -> Likelihood | None:
    """For a match that has a file. None if another one is being worked out."""
    if not _calculating.acquire(blocking=False):
        return None
    try:
        odds = replay(game, fixture, match, RUNS)
    finally:
        _calculating.release()
    likelihood = Likelihood(
        game=game,
        match=match,
        turn=match.turn,
        runs=odds.runs,
        home_win=odds.home_win,
        draw=odds.draw,
        away_win=odds.away_win,
        home_goals=odds.home.mean["goals"],
        away_goals=odds.away.mean["goals"],
        from_report=is_sealed(game, fixture),
    )
    after_snapshot(lambda: _store(game, likelihood))
    return likelihood


def _store(game: Game, likelihood: Likelihood) -> None:
    """By now the match may have been undone, or another reader may have stored the figures."""
    with locked(game, shared=True):
        if Match.objects.filter(pk=likelihood.match_id).exists():
            stored = Likelihood.objects.filter(match=likelihood.match_id)
            stored.exclude(from_report=likelihood.from_report).delete()
            Likelihood.objects.bulk_create([likelihood], ignore_conflicts=True)


def shares(likelihood: Likelihood, fixture: Fixture) -> list[Share]:
    lead = (fixture.home_goals or 0) - (fixture.away_goals or 0)
    home, draw, away = (
        100 * share for share in (likelihood.home_win, likelihood.draw, likelihood.away_win)
    )
    return [
        Share(fixture.home.name, "series-0", 0, home, lead > 0),
        Share("Draw", "level", home, draw, lead == 0),
        Share(fixture.away.name, "series-1", home + draw, away, lead < 0),
    ]


def verdict(outcomes: list[Share]) -> str:
    actual = next(share for share in outcomes if share.happened)
    if actual.size == max(share.size for share in outcomes):
        return "As expected" if actual.size >= 100 * LIKELY else "The likeliest of a close call"
    return "Against the odds" if actual.size < 100 * UNLIKELY else "No great surprise"
