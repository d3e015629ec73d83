"""Finds the changes to a side that would have helped it most in a match that has been played."""

from math import exp, factorial, fsum, sqrt
from typing import NamedTuple

from engine.bases import BaseMatch
from engine.match.reports import End
from engine.match.scouting import Change, with_side
from engine.rulebook import AnyRulebook

TRIED, NAMED = 3, 2
# Standard errors of a difference. If none of the changes tried helps, one of them gains this much
# by luck less than one time in 50.
BEYOND_CHANCE = 2.5
MAX_GOALS = 15


class Gain(NamedTuple):
    change: Change
    win: float


def helpful_changes(
    rulebook: AnyRulebook, match: BaseMatch, end: End, win: float, runs: int, seed: int
) -> list[Gain]:
    """Best first. `win` is the side's chance as it played, from this many runs.

    A formula picks the few changes to try, so luck plays no part in choosing them. Each is then
    played half as many times.
    """
    gains, each = [], runs // 2
    for change in _promising(rulebook, match, end):
        odds = rulebook.odds(with_side(match, end, change.side), each, seed)
        after = odds.home_win if end == "home" else odds.away_win
        pooled = (win * runs + after * each) / (runs + each)
        if after - win > BEYOND_CHANCE * sqrt(pooled * (1 - pooled) * (1 / runs + 1 / each)):
            gains.append(Gain(change, after))
    return sorted(gains, key=lambda gain: -gain.win)[:NAMED]


def _promising(rulebook: AnyRulebook, match: BaseMatch, end: End) -> list[Change]:
    """The best legal change on each of the topics that promise most."""

    def estimate(changed: BaseMatch) -> float:
        home, away = rulebook.scouting.expected_goals(changed)
        return win_chance(home, away) if end == "home" else win_chance(away, home)

    before, best = estimate(match), dict[str, Change]()
    changes = rulebook.scouting.changes(match, end)
    rated = [(estimate(with_side(match, end, change.side)), change) for change in changes]
    for after, change in sorted(rated, key=lambda pair: -pair[0]):
        if after <= before or len(best) == TRIED:
            break
        if change.topic not in best:
            problems = rulebook.check_match(with_side(match, end, change.side))
            if all(problem.warning for problem in problems):
                best[change.topic] = change
    return list(best.values())


def win_chance(scored: float, conceded: float) -> float:
    """The chance of winning with these expected goals, if each side's are a Poisson count."""
    own, other = (
        [exp(-mean) * mean**goals / factorial(goals) for goals in range(MAX_GOALS)]
        for mean in (scored, conceded)
    )
    return 1 - fsum(chance * fsum(other[goals:]) for goals, chance in enumerate(own))
