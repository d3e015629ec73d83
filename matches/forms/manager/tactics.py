"""The eight tactics compared by playing the match with each."""

from dataclasses import dataclass, replace
from math import hypot, sqrt

from django.contrib.auth.models import User

from engine.manager.match.terms import TACTIC_NAMES, Tactic
from leagues.models import Game
from matches.odds import CONFIDENCE, Chances, Trial, play_trials

RUNS = 400  # For each, so that all eight take little longer than one set of odds.
WIN_POINTS, DRAW_POINTS = 3, 1


@dataclass(frozen=True, kw_only=True)
class Compared:
    name: str
    chances: Chances
    points: float  # A match, on average.
    rank: int  # Shared by tactics that the sample can't tell from the best among them.


def compare_tactics(game: Game, trial: Trial, by: User) -> list[Compared]:
    """Best first. Only the starting tactic changes, so the conditionals still apply."""
    trials = [_starting_with(trial, tactic) for tactic in TACTIC_NAMES]
    return ranked(
        dict(zip(TACTIC_NAMES.values(), play_trials(game, trials, RUNS, by), strict=True))
    )


def _starting_with(trial: Trial, tactic: Tactic) -> Trial:
    end = "home" if trial.first_named else "away"
    side = replace(getattr(trial.match, end), tactic=tactic)
    return replace(trial, match=replace(trial.match, **{end: side}))


def ranked(results: dict[str, Chances]) -> list[Compared]:
    compared: list[Compared] = []
    for name, chances in sorted(results.items(), key=lambda item: -_points(item[1])):
        rank = len(compared) + 1
        if compared:
            leader = compared[compared[-1].rank - 1]
            doubt = CONFIDENCE * hypot(_error(leader.chances), _error(chances))
            if leader.points - _points(chances) <= doubt:
                rank = leader.rank
        compared.append(Compared(name=name, chances=chances, points=_points(chances), rank=rank))
    return compared


def _points(chances: Chances) -> float:
    return WIN_POINTS * chances.win + DRAW_POINTS * chances.draw


def _error(chances: Chances) -> float:
    """The standard error of the points."""
    squares = WIN_POINTS**2 * chances.win + DRAW_POINTS**2 * chances.draw
    return sqrt(max(squares - _points(chances) ** 2, 0) / chances.runs)
