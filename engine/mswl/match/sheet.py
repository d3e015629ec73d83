"""The team sheets: all that one match needs. The names are the keys of a match file."""

from dataclasses import dataclass, field
from typing import Literal

from engine.bases import BaseMatch, BaseSide, Strict
from engine.mswl.match.areas import Area
from engine.mswl.match.settings import MatchSettings
from engine.season.calendar import Decider

Age = int | Literal["SBY", "APP"]
Levels = dict[Area, int]


@dataclass(frozen=True, kw_only=True)
class MatchPlayer(Strict):
    name: str
    type: Area
    age: Age = 1
    skill: int
    fitness: int = 0
    area: Area | None = None  # None means his natural area.
    acclimated: Area | None = None  # Another area in which he loses no levels.

    @property
    def plays(self) -> Area:
        return self.area or self.type


@dataclass(frozen=True, kw_only=True)
class Side(BaseSide):
    name: str
    players: tuple[MatchPlayer, ...]
    home_levels: Levels = field(default_factory=dict)
    gpp: Levels = field(default_factory=dict)
    hardness: Levels = field(default_factory=dict)
    draw_levels: Levels = field(default_factory=dict)
    play_for_draw: bool = False
    offside_trap: bool = False
    physio: bool = False
    groundsman: bool = False
    # True if the club has no more players to field. Otherwise a short side is an error.
    short_handed: bool = False

    @property
    def hardness_level(self) -> int:
        return sum(self.hardness.values())

    def added_levels(self, area: Area) -> int:
        """The levels that all sources together add to one area."""
        sources = (self.home_levels, self.gpp, self.hardness, self.draw_levels)
        return sum(source.get(area, 0) for source in sources)


@dataclass(frozen=True, kw_only=True)
class Match(BaseMatch):
    rules: Literal["mswl"]
    neutral: bool = False
    decider: Decider = "none"
    home_lead: int = 0  # From a first leg. The decider is used if the sides end level with it.
    rivals: bool = False  # Only the commentary uses this.
    home: Side
    away: Side
    settings: MatchSettings = field(default_factory=MatchSettings)
    # The % chance of an own goal in each attack, for each opponent in Df and Mf.
    own_goal_chance: float = 0
    # In the file of a real match, this is the seed that it was played with.
    seed: int | None = None
