"""The totals of many runs of one match. The field names are those of `farpost match --json`."""

from dataclasses import dataclass

from engine.match.shootout import Shootout
from engine.problems import Problem, Refused


@dataclass(frozen=True, kw_only=True)
class SideOdds:
    kickoff: dict[str, object]  # The side's figures at kick-off.
    mean: dict[str, float]
    scorers: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Odds:
    """Results are fractions. Extra time counts, and a match that went to a shootout is a draw."""

    runs: int
    home_win: float
    draw: float
    away_win: float
    home_shootout_win: float
    home: SideOdds
    away: SideOdds


class Results:
    """Counts the wins, draws and shootouts in a number of runs."""

    def __init__(self, runs: int) -> None:
        if runs < 1:
            raise Refused(Problem("runs", "A match must be played at least once."))
        self.runs = runs
        self.home_wins = self.away_wins = self.home_shootout_wins = 0

    def add(self, home_goals: int, away_goals: int, shootout: Shootout | None) -> None:
        self.home_wins += home_goals > away_goals
        self.away_wins += home_goals < away_goals
        if shootout:
            self.home_shootout_wins += shootout.home > shootout.away

    def odds(self, home: SideOdds, away: SideOdds) -> Odds:
        return Odds(
            runs=self.runs,
            home_win=self.home_wins / self.runs,
            draw=(self.runs - self.home_wins - self.away_wins) / self.runs,
            away_win=self.away_wins / self.runs,
            home_shootout_win=self.home_shootout_wins / self.runs,
            home=home,
            away=away,
        )
