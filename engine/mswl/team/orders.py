"""What a manager sends for one session. Players and fixtures are given by number."""

from dataclasses import dataclass, field
from typing import Literal

from engine.bases import BaseLineup, BaseOrders, Strict
from engine.mswl.match import Area, Levels

CoachingKind = Literal["skill", "fitness"]
LevelSource = Literal["home_levels", "gpp", "hardness", "draw_levels"]
LEVEL_SOURCES: tuple[LevelSource, ...] = ("home_levels", "draw_levels", "hardness", "gpp")


@dataclass(frozen=True, kw_only=True)
class Lineup(BaseLineup):
    # Each player's area. The stand-ins due for a Youth Cup tie are -1, -2 and so on.
    players: dict[int, Area] = field(default_factory=dict)
    home_levels: Levels = field(default_factory=dict)
    gpp: Levels = field(default_factory=dict)
    hardness: Levels = field(default_factory=dict)
    draw_levels: Levels = field(default_factory=dict)
    play_for_draw: bool = False
    offside_trap: bool = False

    @property
    def gpps(self) -> int:
        return sum(self.gpp.values())


@dataclass(frozen=True, kw_only=True)
class Coaching(Strict):
    player: int
    kind: CoachingKind


@dataclass(frozen=True, kw_only=True)
class Orders(BaseOrders):
    lineups: dict[int, Lineup] = field(default_factory=dict)
    coaching: list[Coaching] = field(default_factory=list)  # Carried out in this order.
    training: list[int] = field(default_factory=list)  # A youth for each Youth Coach.
    # Session 10 only, after an NMR. An apprentice is listed twice for two slots.
    nmr_slots: list[int] = field(default_factory=list)
    # Whom to sell, first choice first, if a full squad must make room for stand-ins.
    make_room: list[int] = field(default_factory=list)
