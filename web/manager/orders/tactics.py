"""The eight tactics compared by playing the match with each."""

from dataclasses import dataclass, replace
from math import fsum, hypot

from django.contrib.auth.models import User

from engine.manager.match import Match
from engine.manager.match.lineup import AWAY, HOME
from engine.manager.match.prospects import Prospects, prospects
from engine.manager.match.terms import TACTIC_NAMES, Tactic
from engine.manager.season.settings import SeasonSettings
from engine.manager.settings import Settings
from engine.match.opposition import CONFIDENCE, Trial
from engine.match.scouting import with_side
from leagues.models import Game
from leagues.seasons import season_settings
from matches.odds import SEED, cached_and_throttled

RUNS = 200  # For each, so that all eight take about as long as one set of odds.
MIN_RUNS = 10  # Against any one of the opponent's possible sides.
# Standard errors of a difference. Among eight equal tactics, the luckiest and the unluckiest are
# further apart than this one time in 20 (Tukey's test). At 1.96 it would be one time in two.
TELLS_APART = 3.03


@dataclass(frozen=True, kw_only=True)
class Compared:
    name: str
    prospects: Prospects
    rank: int  # Shared by tactics that the sample can't tell from the best among them.


@dataclass(frozen=True, kw_only=True)
class Comparison:
    tactics: list[Compared]  # Best first.
    runs: int
    margin: float  # Of each tactic's points, at the widest.


def compare_tactics(game: Game, trial: Trial, by: User) -> Comparison:
    """Only the starting tactic changes, so the conditionals still apply."""
    settings = season_settings(game)
    assert isinstance(settings, Settings)
    rules = settings.season
    results = cached_and_throttled(
        f"tactics:{rules.win_points}:{rules.draw_points}",
        trial,
        by,
        lambda: {name: _try(trial, tactic, rules) for tactic, name in TACTIC_NAMES.items()},
    )
    margin = CONFIDENCE * max(each.error for each in results.values())
    return Comparison(tactics=ranked(results), runs=RUNS, margin=margin)


def _try(trial: Trial, tactic: Tactic, rules: SeasonSettings) -> Prospects:
    parts, end = [], HOME if trial.end == "home" else AWAY
    for index, (match, weight) in enumerate(trial.scenarios):
        assert isinstance(match, Match)
        side = replace(getattr(match, trial.end), tactic=tactic)
        played = prospects(
            with_side(match, trial.end, side),
            end,
            max(round(weight * RUNS), MIN_RUNS),
            SEED + index,
            for_win=rules.win_points,
            for_draw=rules.draw_points,
        )
        parts.append((weight, played))
    return Prospects(
        win=fsum(weight * part.win for weight, part in parts),
        loss=fsum(weight * part.loss for weight, part in parts),
        points=fsum(weight * part.points for weight, part in parts),
        error=hypot(*(weight * part.error for weight, part in parts)),
    )


def ranked(results: dict[str, Prospects]) -> list[Compared]:
    compared: list[Compared] = []
    for name, own in sorted(results.items(), key=lambda item: -item[1].points):
        rank = len(compared) + 1
        if compared:
            leader = compared[compared[-1].rank - 1]
            doubt = TELLS_APART * hypot(leader.prospects.error, own.error)
            if leader.prospects.points - own.points <= doubt:
                rank = leader.rank
        compared.append(Compared(name=name, prospects=own, rank=rank))
    return compared
