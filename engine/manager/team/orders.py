"""What a manager sends for one session. Players, clubs and fixtures go by number."""

from dataclasses import dataclass, field
from typing import Literal

from engine.bases import BaseLineup, BaseOrders, Strict
from engine.manager.match import Comment, TeamConditional
from engine.manager.match.terms import Ability, Aggression, Position, Tactic

CoachingSlot = int | Literal["OTF"]


@dataclass(frozen=True, kw_only=True)
class Substitute(Strict):
    player: int
    aggression: Aggression = "n"
    marks: tuple[int, ...] = ()  # Opponents, first choice first. They count while he is at DF.


@dataclass(frozen=True, kw_only=True)
class Starter(Substitute):
    plays: Position


@dataclass(frozen=True, kw_only=True)
class Instruction(Strict):
    """A player conditional: `plays`, or `aggression`, or `on` (a substitute) with `plays`."""

    when: str
    player: int
    plays: Position | None = None
    aggression: Aggression | None = None
    on: int | None = None


@dataclass(frozen=True, kw_only=True)
class Lineup(BaseLineup):
    starters: tuple[Starter, ...] = ()
    substitutes: tuple[Substitute, ...] = ()
    tactic: Tactic = "N"
    home_bonus: int | None = None  # None is the free one. It counts only at home.
    team_conditionals: tuple[TeamConditional, ...] = ()
    player_conditionals: tuple[Instruction, ...] = ()
    comments: tuple[Comment, ...] = ()
    coaching: tuple[CoachingSlot, ...] = ()

    @property
    def players(self) -> list[int]:
        return [place.player for place in (*self.starters, *self.substitutes)]


@dataclass(frozen=True, kw_only=True)
class Preseason(Strict):
    """The assistant decides whatever is None or empty."""

    cps: int | None = None  # To buy.
    captain: int | None = None
    rivals: tuple[int, ...] = ()
    ability: Ability | None = None
    ability_player: int | None = None
    no_ability: bool = False  # Declined, so that the assistant gives none either.
    swansong: int | None = None
    no_swansong: bool = False
    bosman_position: Position | None = None
    bosman_name: str = ""


@dataclass(frozen=True, kw_only=True)
class Orders(BaseOrders):
    lineups: dict[int, Lineup] = field(default_factory=dict)  # By fixture.
    preseason: Preseason = Preseason()
