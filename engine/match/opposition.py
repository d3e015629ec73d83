"""The sides that an opponent may field, and a club's chances against that mixture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum, sqrt
from operator import ne
from typing import Literal, NamedTuple

from engine.bases import BaseMatch, BaseOrders, BaseSide
from engine.game import AnyGame
from engine.match.odds import Odds
from engine.match.reports import End, other_end
from engine.match.scouting import Plan, Seen, side_at, with_side
from engine.rulebook import AnyRulebook
from engine.season.calendar import Fixture

Against = Literal["likely", "last", "strongest"]

RECENT = 5  # How many of a club's sides are scouted.
CONFIDENCE = 1.96  # Standard errors, for 95%.
# The computer picks every side for its opponent, so its earlier sides say little about the next.
COMPUTERS_FRESH_SHARE = 0.95
# How far real orders move a chance beyond the spread of the mixture, as a standard deviation.
# `benchmarks/odds.py` checks the margins that these give.
COMPUTERS_SURPRISE, MANAGERS_SURPRISE = 0.03, 0.1


class Scenario(NamedTuple):
    match: BaseMatch
    weight: float


@dataclass(frozen=True, kw_only=True)
class Trial:
    """The matches to play for one club's odds. Their weights add up to 1."""

    scenarios: Sequence[Scenario]
    end: End  # Of the club that asked.
    against: Against
    sides_seen: int = 0
    surprise: float = 0  # It is 0 if the question names the opposing side.


@dataclass(frozen=True, kw_only=True)
class Chances:
    """For the club that asked. Shares are of 1, after any extra time and before any shootout."""

    win: float
    draw: float
    loss: float
    goals_for: float
    goals_against: float
    # How far each share may be from the true one. Against the likely sides, the true one is that
    # for the opponent's real orders.
    margin: float
    noise: float  # Two sets of odds that differ by less than this may differ by chance alone.
    runs: int
    against: Against  # A club that has not played yet has no last line-up.
    sides_seen: int

    def change_from(self, earlier: "Chances") -> dict[str, float]:
        figures = ("win", "draw", "loss", "goals_for", "goals_against")
        return {name: getattr(self, name) - getattr(earlier, name) for name in figures}


def trial_against(
    rulebook: AnyRulebook,
    game: AnyGame,
    club: int,
    fixture: Fixture,
    orders: BaseOrders,
    against: Against,
    seen: Sequence[Seen],
) -> Trial:
    """`seen` has the opponent's recent sides, latest first."""
    scouting, opponent = rulebook.scouting, game.clubs[fixture.opponent(club)]
    match = scouting.trial_match(game, club, fixture, orders)
    end: End = "home" if fixture.home == club else "away"
    if against == "strongest" or (against == "last" and not seen):
        return single_trial(match, end, "strongest")
    if against == "last":
        last = scouting.last_side(game, opponent.number, fixture, seen[0])
        return single_trial(with_side(match, other_end(end), last), end, "last")

    is_person = opponent.seat == "manager"
    fresh = _fresh_share([scouting.plan_of(each) for each in seen], is_person=is_person)
    # Someone who has not been seen yet may simply field their strongest players.
    usual = scouting.repeated_sides(game, opponent.number, fixture, seen)
    mixture = _merged(
        (scouting.fresh_sides(game, opponent.number, fixture, seen), fresh),
        (usual or [side_at(match, other_end(end))], 1 - fresh),
    )
    return Trial(
        scenarios=[Scenario(with_side(match, other_end(end), s), w) for s, w in mixture],
        end=end,
        against="likely",
        sides_seen=len(seen),
        surprise=MANAGERS_SURPRISE if is_person else COMPUTERS_SURPRISE,
    )


def single_trial(match: BaseMatch, end: End, against: Against = "last") -> Trial:
    return Trial(scenarios=[Scenario(match, 1)], end=end, against=against)


def _fresh_share(plans: list[Plan], *, is_person: bool) -> float:
    """The chance of a side that is picked for this match, and is not an earlier one again.

    For a person it is how much of their plan has changed from one match to the next. Half a
    match is added that went either way, so that a short record is not trusted fully.
    """
    if not is_person:
        return COMPUTERS_FRESH_SHARE
    changes = fsum(sum(map(ne, later, earlier)) / len(later) for later, earlier in pairwise(plans))
    return (changes + 0.25) / (max(len(plans), 1) - 0.5)


def _merged(*groups: tuple[list[BaseSide], float]) -> list[tuple[BaseSide, float]]:
    """Each distinct side and its weight. The sides of a group share its weight equally."""
    sides: list[BaseSide] = []
    weights: list[float] = []
    for group, weight in groups:
        for side in group:
            if side not in sides:
                sides.append(side)
                weights.append(0)
            weights[sides.index(side)] += weight / len(group)
    return list(zip(sides, weights, strict=True))


def chances(
    trial: Trial, play: Callable[[BaseMatch, int, int], Odds], runs: int, seed: int
) -> Chances:
    """Share about this many runs among the trial's matches. `play` is a rulebook's `odds`."""
    samples = [
        play(match, max(round(weight * runs), 1), seed + index)
        for index, (match, weight) in enumerate(trial.scenarios)
    ]
    weights = [scenario.weight for scenario in trial.scenarios]

    def mean(figures: list[float]) -> float:
        return fsum(weight * figure for weight, figure in zip(weights, figures, strict=True))

    def variance(figures: list[float]) -> float:
        return mean([(figure - mean(figures)) ** 2 for figure in figures])

    ends = [
        ([each.home_win for each in samples], [each.home.mean["goals"] for each in samples]),
        ([each.away_win for each in samples], [each.away.mean["goals"] for each in samples]),
    ]
    (wins, scored), (losses, conceded) = ends if trial.end == "home" else reversed(ends)
    draws = [each.draw for each in samples]
    sampling = 0.25 / runs  # The widest variance, which is for an even chance.
    spread = max(map(variance, (wins, draws, losses)))
    return Chances(
        win=mean(wins),
        draw=mean(draws),
        loss=mean(losses),
        goals_for=mean(scored),
        goals_against=mean(conceded),
        margin=CONFIDENCE * sqrt(sampling + spread + trial.surprise**2),
        noise=CONFIDENCE * sqrt(2 * sampling),
        runs=runs,
        against=trial.against,
        sides_seen=trial.sides_seen,
    )
