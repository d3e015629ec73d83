"""MSWL United's players and clubs."""

from dataclasses import dataclass, field
from typing import Literal, cast

from engine import clubs
from engine.mswl.match import Area, Totals
from engine.words import with_article

# The youth ages come just before age I, so that aging always adds one.
SBY, APP = -1, 0

Ability = Literal["slow-ager", "quick-learner"]

_TYPE_NAMES: dict[Area, str] = {
    "Gk": "goalkeeper",
    "Sw": "sweeper",
    "Df": "defender",
    "Mf": "midfielder",
    "Fw": "forward",
}
_NUMERALS = ((10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def age_label(age: int) -> str:
    """An age as the rulebook writes it: SBY, APP or Roman numerals."""
    if age <= APP:
        return "APP" if age == APP else "SBY"
    label = ""
    for worth, numeral in _NUMERALS:
        times, age = divmod(age, worth)
        label += numeral * times
    return label


@dataclass(kw_only=True)
class Player(clubs.BasePlayer):
    """A player, whose position is his type (Gk, Sw, Df, Mf or Fw), or a backroom boy."""

    fitness: int = 0
    progress: int = 0  # A youth's matches towards his next level.
    coached: int = 0  # Skill Levels gained by coaching this season.
    dps: int = 0
    ban: int = 0  # Matches still to serve.
    # How many of those matches were given in session 10. They wait for next season.
    deferred_ban: int = 0
    ability: Ability | None = None  # What makes him a special player.
    # His matches out of position, which count towards acclimation.
    matches_in: dict[Area, int] = field(default_factory=dict)

    def forget_season(self) -> None:
        """A ban that he has still to serve is kept."""
        self.coached = self.dps = self.deferred_ban = 0

    @property
    def type(self) -> Area:
        """A player's type. Don't use this for a backroom boy."""
        return cast(Area, self.position)

    @property
    def is_youth(self) -> bool:
        return self.age <= APP

    @property
    def is_stand_in(self) -> bool:
        """Whether he is a 0/0 SBY, given to a club that had too few youths for a Youth Cup tie."""
        return self.age == SBY and self.skill == 0

    @property
    def described(self) -> str:
        """His name and figures, such as "Ray Frost (II/7 Mf)"."""
        return f"{self.name} ({age_label(self.age)}/{self.skill} {self.position})"

    @property
    def in_news(self) -> str:
        """What he is, in plain words, such as "a midfielder" or "an apprentice forward"."""
        youth = {SBY: "schoolboy ", APP: "apprentice "}.get(self.age, "")
        return with_article(youth + _TYPE_NAMES[self.type])


@dataclass(kw_only=True)
class Club(clubs.BaseClub[Player]):
    players: list[Player] = field(default_factory=list)
    staff: list[Player] = field(default_factory=list)
    nmrs: int = 0  # NMRs this season. Their cost and their Youth Coach slots stay with the club.
    # For each NMR, the `took_over` of the manager who missed the deadline.
    nmrs_by: list[tuple[int, int] | None] = field(default_factory=list)
    # How many youths the club has discovered. The counts start again at aging.
    schoolboys_found: int = 0
    apprentices_found: int = 0
    schoolboys_found_last_season: int = 0
    # The results of the last regular session. They earn CPs in the next one.
    wins: int = 0
    draws: int = 0
    # The published totals of the club's last match outside the Youth Cup. Computer managers use
    # them.
    last_totals: Totals | None = None
    # The size of a squad that an upgrade found over the limit. It may stay so until next season.
    oversized_squad: int = 0
    rivals: list[int] = field(default_factory=list)  # This season's, by number.
    # Each acclimated player's area, earliest first. It may still list some who have left.
    acclimated: dict[int, Area] = field(default_factory=dict)

    @property
    def counted_players(self) -> int:
        return sum(not player.is_stand_in for player in self.players)
