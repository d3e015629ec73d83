"""The eight tactics compared by playing the match with each."""

from dataclasses import dataclass, replace
from math import hypot, sqrt

from django.contrib.auth.models import User

from engine.manager.match.terms import TACTIC_NAMES, Tactic
from engine.manager.season.settings import SeasonSettings
from leagues.models import Game
from leagues.seasons import season_settings
from matches.odds import CONFIDENCE, Chances, Trial, play_trials

RUNS = 400  # For each, so that all eight take little longer than one set of odds.


@dataclass(frozen=True, kw_only=True)
class Compared:
    name: str
    chances: Chances
    points: float  # A match, on average.
    rank: int  # Shared by tactics that the sample can't tell from the best among them.


def compare_tactics(game: Game, trial: Trial, by: User) -> list[Compared]:
    """Best first. Only the starting tactic changes, so the conditionals still apply."""
    trials = [_starting_with(trial, tactic) for tactic in TACTIC_NAMES]
    results = dict(zip(TACTIC_NAMES.values(), play_trials(game, trials, RUNS, by), strict=True))
    return ranked(results, season_settings(game).season)


def _starting_with(trial: Trial, tactic: Tactic) -> Trial:
    end = "home" if trial.first_named else "away"
    side = replace(getattr(trial.match, end), tactic=tactic)
    return replace(trial, match=replace(trial.match, **{end: side}))


def ranked(results: dict[str, Chances], rules: SeasonSettings) -> list[Compared]:
    compared: list[Compared] = []
    for name, chances in sorted(results.items(), key=lambda item: -_points(item[1], rules)):
        rank = len(compared) + 1
        if compared:
            leader = compared[compared[-1].rank - 1]
            doubt = CONFIDENCE * hypot(_error(leader.chances, rules), _error(chances, rules))
            if leader.points - _points(chances, rules) <= doubt:
                rank = leader.rank
        compared.append(
            Compared(name=name, chances=chances, points=_points(chances, rules), rank=rank)
        )
    return compared


def _points(chances: Chances, rules: SeasonSettings) -> float:
    return rules.win_points * chances.win + rules.draw_points * chances.draw


def _error(chances: Chances, rules: SeasonSettings) -> float:
    """The standard error of the points."""
    squares = rules.win_points**2 * chances.win + rules.draw_points**2 * chances.draw
    return sqrt(max(squares - _points(chances, rules) ** 2, 0) / chances.runs)
