"""Estimates a side's chances with most of the luck removed, so that a few runs are enough.

Most of the variance in a result comes from whether shots go in. So each run's result is adjusted:
the goals that its play was expected to give are added, and the goals that were really scored are
subtracted. Each goal is valued by its minute and the score. The two amounts are equal on average,
so inexact values leave more variance but don't bias the answer.
"""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import fsum, sqrt
from statistics import fmean, stdev

from engine.dice import Dice
from engine.manager.match.checks import match_errors
from engine.manager.match.lineup import AWAY, HOME
from engine.manager.match.phase import Phase
from engine.manager.match.play import MatchRun, Tie
from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import Match
from engine.manager.match.shots import goal_chance, lead_factor
from engine.problems import refuse_errors

WIDEST_LEAD = 5  # At this lead or more, a goal has no value.
LEADS = range(-WIDEST_LEAD, WIDEST_LEAD + 1)
STEP = {HOME: 1, AWAY: -1}  # What a goal does to the home side's lead.


@dataclass(frozen=True, kw_only=True)
class Prospects:
    win: float
    loss: float
    points: float  # The average for one match.
    error: float  # The standard error of the points.


def scoring_chances(phase: Phase) -> list[float]:
    """Each side's chance of a goal from open play in one minute, before Table 26."""
    chances = []
    for end, lineup in enumerate(phase.lineups):
        opposing, settings = phase.lineups[1 - end], lineup.squad.settings
        sweeper, keeper = bool(opposing.lines["SW"]), opposing.keeper.base
        weights = phase.strengths[end].shot_weights()
        goals = fsum(
            weight * goal_chance(role.position, role.shooting, sweeper, keeper, settings)
            for role, weight in zip(lineup.roles, weights, strict=True)
            if weight
        )
        chances.append(goals and phase.shot_chances[end] * goals / fsum(weights))
    return chances


class Prices:
    """How much a goal adds to one side's chance of winning, if the kick-off line-ups play on."""

    def __init__(self, winner: int, chances: list[float], settings: MatchSettings) -> None:
        self.winner = winner
        # The value of a goal, keyed by the scorer's end and the home side's lead, and then by
        # minute.
        self.goal = {
            (end, lead): [0.0] * (settings.minutes + 1) for end in STEP for lead in LEADS[1:-1]
        }
        kept = {(end, lead): lead_factor(lead * STEP[end], settings) for end, lead in self.goal}
        wins = {lead: float(lead * STEP[winner] > 0) for lead in LEADS}
        for minute in range(settings.minutes, 0, -1):
            later = dict(wins)
            for (end, lead), prices in self.goal.items():
                prices[minute] = later[lead + STEP[end]] - later[lead]
                wins[lead] += chances[end] * kept[end, lead] * prices[minute]
        self.so_far = {
            key: [kept[key] * total for total in accumulate(prices)]
            for key, prices in self.goal.items()
        }

    def win_without_luck(self, run: MatchRun, chances: list[list[float]]) -> float:
        """The run's result with the luck removed. `chances` has each spell's scoring chances."""
        home, away = run.teams
        parts = [float((home.goals - away.goals) * STEP[self.winner] > 0)]
        leads = {}
        for (first, last, _, lead), scoring in zip(run.spells, chances, strict=True):
            if abs(lead) < WIDEST_LEAD:
                leads[last] = lead
                for end in STEP:
                    so_far = self.so_far[end, lead]
                    parts.append(scoring[end] * (so_far[last] - so_far[first - 1]))
        for event in run.events:
            if event[1] == "goal" and event[0] in leads:
                parts.append(-self.goal[event[2].end, leads[event[0]]][event[0]])
        return fsum(parts)


def prospects(
    match: Match, end: int, runs: int, seed: int, *, for_win: int, for_draw: int
) -> Prospects:
    """The prospects of the side at this end. It needs two runs or more. A shootout is a draw."""

    def points(win: float, loss: float) -> float:
        return for_win * win + for_draw * (1 - win - loss)

    refuse_errors(match_errors(match))
    dice, tie, scoring = Dice(seed, "match"), Tie(match), cache(scoring_chances)
    own, other = (Prices(side, scoring(tie.kickoff), match.settings) for side in (end, 1 - end))
    wins, losses = [], []
    for _ in range(runs):
        run = MatchRun(tie, dice)
        chances = [scoring(phase) for _, _, phase, _ in run.spells]
        wins.append(own.win_without_luck(run, chances))
        losses.append(other.win_without_luck(run, chances))
    win, loss = (min(max(fmean(shares), 0.0), 1.0) for shares in (wins, losses))
    return Prospects(
        win=win,
        loss=loss,
        points=points(win, loss),
        error=stdev(map(points, wins, losses)) / sqrt(runs),
    )
