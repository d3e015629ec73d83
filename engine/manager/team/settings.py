"""The numbers of rosters, coaching and what follows a match."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TeamSettings:
    fewest_players: int = 21
    most_players: int = 26
    most_multi_position: int = 5
    most_cash: int = 4000
    most_cps: int = 70
