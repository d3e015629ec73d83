"""The odds of a match, found by playing it many times."""

from collections import Counter

from engine.dice import Dice
from engine.manager.match.checks import match_errors
from engine.manager.match.events import Kind, NewTactic, Reshuffled
from engine.manager.match.lineup import AWAY, HOME
from engine.manager.match.play import MatchRun, Tie
from engine.manager.match.sheet import Match
from engine.match.odds import Odds, Results, SideOdds
from engine.problems import refuse_errors

# A `Tie` caches every phase that it meets. Making a new one this often limits the memory used.
RUNS_A_TIE = 5000

COUNTED: dict[str, tuple[Kind, ...]] = {
    "shots": ("goal", "save", "miss"),
    "on_target": ("goal", "save"),
    "yellow": ("yellow",),
    "red": ("red", "second-yellow"),
    "injuries": ("injury", "exhaustion"),
    "offsides": ("offside",),
}


class Tally:
    """Each side's totals over several runs of one match."""

    def __init__(self) -> None:
        self.goals = [0, 0]
        self.substitutions = [0, 0]
        self.actions: Counter[tuple[Kind, int, str]] = Counter()

    def add(self, run: MatchRun) -> None:
        for team in run.teams:
            self.goals[team.end] += team.goals
            self.substitutions[team.end] += team.lineup.used - team.plan.start.lineup.used
        self.actions.update(
            [
                (event[1], event[2].end, event[2].name)
                for event in run.events
                if not isinstance(event, (Reshuffled, NewTactic))
            ]
        )

    def totals(self, end: int) -> dict[str, int]:
        """One side's totals. The keys are those that `farpost match` prints."""
        kinds: Counter[tuple[Kind, int]] = Counter()
        for (kind, side, _), count in self.actions.items():
            kinds[kind, side] += count
        return {
            "goals": self.goals[end],
            **{name: sum(kinds[kind, end] for kind in some) for name, some in COUNTED.items()},
            "penalties": kinds["foul", 1 - end],
            "substitutions": self.substitutions[end],
        }

    def scored(self, end: int, name: str) -> int:
        return self.actions["goal", end, name] + self.actions["penalty-goal", end, name]


def odds(match: Match, runs: int, seed: int) -> Odds:
    """The first run is the match that `play_match` plays with this seed."""
    refuse_errors(match_errors(match))
    results, tally, dice = Results(runs), Tally(), Dice(seed, "match")
    for done in range(0, runs, RUNS_A_TIE):
        tie = Tie(match)
        for _ in range(min(RUNS_A_TIE, runs - done)):
            run = MatchRun(tie, dice)
            tally.add(run)
            results.add(run.teams[HOME].goals, run.teams[AWAY].goals, run.shootout)
    return results.odds(*(_side_odds(tie, tally, end, runs) for end in (HOME, AWAY)))


def _side_odds(tie: Tie, tally: Tally, end: int, runs: int) -> SideOdds:
    figures = tie.kickoff.figures(end)
    return SideOdds(
        kickoff={
            "GP": figures.gp,
            "DEF": figures.defence,
            "OFF": figures.offence,
            "shot_chance": figures.shot_chance,
        },
        mean={name: total / runs for name, total in tally.totals(end).items()},
        scorers={name: tally.scored(end, name) / runs for name in tie.plans[end].squad.numbers},
    )
