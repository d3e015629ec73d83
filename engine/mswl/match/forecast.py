"""The odds of a match, found by playing it many times."""

from engine.dice import Dice
from engine.match.odds import Odds, Results, SideOdds
from engine.mswl.match.checks import check_match
from engine.mswl.match.lineup import Lineup
from engine.mswl.match.play import NOBODY, Period, Tie, attacks_between
from engine.mswl.match.sheet import Match
from engine.problems import refuse_errors


def odds(match: Match, runs: int, seed: int) -> Odds:
    """The first run is the match that `play_match` plays with the same seed."""
    refuse_errors(check_match(match))
    results, tie, dice = Results(runs), Tie(match), Dice(seed, "match")
    home, away = _Tally(*tie.normal_time), _Tally(*reversed(tie.normal_time))
    for _ in range(runs):
        played = tie.play(dice)
        home.add(played.home)
        away.add(played.away)
        results.add(played.home[-1].score, played.away[-1].score, played.shootout)
    return results.odds(home.per_match(runs), away.per_match(runs))


class _Tally:
    def __init__(self, lineup: Lineup, opponents: Lineup) -> None:
        self.lineup, self.opponents = lineup, opponents
        self.goals = [0] * len(lineup.side.players)
        self.shots = self.on_target = self.penalties = self.own_goals_for = 0
        self.yellow = self.red = self.injuries = 0

    def add(self, periods: list[Period]) -> None:
        for period in periods:
            for scorer in period.scorers:
                self.goals[scorer] += 1
            for taker, scored in period.penalties:
                self.goals[taker] += scored
                self.penalties += 1
            self.own_goals_for += len(period.own_goals_for)
            self.shots += period.shots
            self.on_target += period.on_target
            self.yellow += len(period.booked)
            self.red += len(period.sent_off)
            self.injuries += len(period.injuries)

    def per_match(self, runs: int) -> SideOdds:
        totals, opposing = (side.totals(NOBODY, NOBODY) for side in (self.lineup, self.opponents))
        attacks = attacks_between(self.lineup, totals, self.opponents, opposing)
        counts = {
            "goals": sum(self.goals) + self.own_goals_for,
            "shots": self.shots,
            "on_target": self.on_target,
            "penalties": self.penalties,
            "yellow": self.yellow,
            "red": self.red,
            "injuries": self.injuries,
        }
        scorers = zip(self.lineup.side.players, self.goals, strict=True)
        return SideOdds(
            kickoff={**totals._asdict(), "attacks": attacks._asdict()},
            mean={name: count / runs for name, count in counts.items()},
            scorers={player.name: goals / runs for player, goals in scorers},
        )
