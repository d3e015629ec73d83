"""What MSWL United remembers about players and clubs."""

from dataclasses import dataclass, field
from typing import cast

from engine import clubs
from engine.mswl.match import Area, Totals

# Youth ages come just before age I, so that aging is always one more.
SBY, APP = -1, 0

_NUMERALS = ((10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def age_label(age: int) -> str:
    """SBY, APP, or Roman numerals."""
    if age <= APP:
        return "APP" if age == APP else "SBY"
    label = ""
    for worth, numeral in _NUMERALS:
        times, age = divmod(age, worth)
        label += numeral * times
    return label


@dataclass(kw_only=True)
class Player(clubs.BasePlayer):
    """His position is his type: Gk, Sw, Df, Mf or Fw."""

    fitness: int = 0
    progress: int = 0  # A youth's matches towards his next level.
    coached: int = 0  # Skill Levels gained by coaching this season.
    dps: int = 0
    ban: int = 0  # Matches still to serve.
    deferred_ban: int = 0  # How many of those came in session 10, and so wait for next season.

    @property
    def type(self) -> Area:
        """For a player, not a backroom boy."""
        return cast(Area, self.position)

    @property
    def is_youth(self) -> bool:
        return self.age <= APP

    @property
    def is_stand_in(self) -> bool:
        """The 0/0 SBY that a club is given when it is short for a Youth Cup tie."""
        return self.age == SBY and self.skill == 0

    @property
    def described(self) -> str:
        """Such as "Ray Frost (II/7 Mf)"."""
        return f"{self.name} ({age_label(self.age)}/{self.skill} {self.position})"


@dataclass(kw_only=True)
class Club(clubs.BaseClub[Player]):
    players: list[Player] = field(default_factory=list)
    staff: list[Player] = field(default_factory=list)
    nmrs: int = 0  # This season's. Their cost and their slots stay with the club.
    # For each of them, the `took_over` of the manager who missed the deadline.
    nmrs_by: list[tuple[int, int] | None] = field(default_factory=list)
    # Discoveries. The count starts again at aging.
    schoolboys_found: int = 0
    apprentices_found: int = 0
    schoolboys_found_last_season: int = 0
    # In the last regular session, for the next one's CPs.
    wins: int = 0
    draws: int = 0
    # As published for its last match outside the Youth Cup. Computer managers study them.
    last_totals: Totals | None = None

    @property
    def counted_players(self) -> int:
        return sum(not player.is_stand_in for player in self.players)
