"""The kinds of record, in the order of the book."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.words import in_matches, in_points, in_words

PER_MILLE = 1000  # An upset's value is the winner's chance, in thousandths.


@dataclass(frozen=True)
class Kind:
    section: str
    title: str
    in_words: Callable[[int], str]
    least: int = 1  # A smaller value is too common to be a record.
    lowest_wins: bool = False
    is_total: bool = False  # It is added up over many seasons.
    for_league: bool = True  # False if the league's record would only repeat another kind's.

    @property
    def is_run(self) -> bool:
        return self.section == RUNS


def _counting(one: str, many: str) -> Callable[[int], str]:
    return lambda count: f"{count:,} {one if count == 1 else many}"


def _fee(amount: int) -> str:
    return in_words(amount, "k")


def _chance(value: int) -> str:
    return f"odds of {100 * value / PER_MILLE:g}%" if value else "odds of under 1%"


def _margin(goals: int) -> str:
    return f"a margin of {goals}"


_goals = _counting("goal", "goals")
MATCHES, RUNS, SEASONS, PLAYERS, MARKET = "Matches", "Runs", "Seasons", "Players", "The market"

KINDS = {
    "biggest_win": Kind(MATCHES, "Biggest win", _margin),
    "heaviest_defeat": Kind(MATCHES, "Heaviest defeat", _margin, for_league=False),
    "most_goals_in_match": Kind(MATCHES, "Most goals in a match", _goals),
    "greatest_upset": Kind(MATCHES, "Greatest upset", _chance, least=0, lowest_wins=True),
    "winning_run": Kind(RUNS, "Longest winning run", in_matches, least=2),
    "unbeaten_run": Kind(RUNS, "Longest unbeaten run", in_matches, least=2),
    "clean_sheet_run": Kind(RUNS, "Most clean sheets in a row", in_matches, least=2),
    "scoring_run": Kind(RUNS, "Longest scoring run", in_matches, least=2),
    "losing_run": Kind(RUNS, "Longest losing run", in_matches, least=2),
    "winless_run": Kind(RUNS, "Longest run without a win", in_matches, least=2),
    "season_points": Kind(SEASONS, "Most points in a league season", in_points),
    "season_goals": Kind(SEASONS, "Most goals in a league season", _goals),
    "trophies": Kind(SEASONS, "Most trophies", _counting("trophy", "trophies"), is_total=True),
    "player_match_goals": Kind(PLAYERS, "Most goals by a player in a match", _goals, least=2),
    "player_season_goals": Kind(PLAYERS, "Most goals by a player in a season", _goals),
    "career_goals": Kind(PLAYERS, "Most goals in a career", _goals, is_total=True),
    "career_matches": Kind(PLAYERS, "Most appearances", in_matches, is_total=True),
    "fee_paid": Kind(MARKET, "Highest fee paid", _fee),
    "fee_received": Kind(MARKET, "Highest fee received", _fee),
}
