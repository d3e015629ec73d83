"""What many plays of one match add up to. The names are those of `farpost match --json`."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class SideOdds:
    kickoff: dict[str, Any]  # The side's figures before any dice.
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
