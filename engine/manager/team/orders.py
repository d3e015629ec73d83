"""What a manager sends for one session. Players, clubs and fixtures are given by number."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from engine.bases import BaseLineup, BaseOrders, Strict
from engine.manager.match import Comment, PlayerConditional, TeamConditional
from engine.manager.match.terms import Ability, Aggression, Position, Tactic

CoachingSlot = int | Literal["OTF"]


@dataclass(frozen=True, kw_only=True)
class Substitute(Strict):
    player: int
    aggression: Aggression = "n"
    # The opponents to mark, first choice first. He marks only while he is at DF.
    marks: tuple[int, ...] = ()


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

    def with_names(self, name: Callable[[int], str]) -> PlayerConditional:
        on = None if self.on is None else name(self.on)
        return PlayerConditional(
            when=self.when,
            player=name(self.player),
            plays=self.plays,
            aggression=self.aggression,
            on=on,
        )


@dataclass(frozen=True, kw_only=True)
class Lineup(BaseLineup):
    starters: tuple[Starter, ...] = ()
    substitutes: tuple[Substitute, ...] = ()
    tactic: Tactic = "N"
    home_bonus: int | None = None  # None means the free bonus. It counts only at home.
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

    cps: int | None = None  # How many CPs to buy.
    captain: int | None = None
    rivals: tuple[int, ...] = ()
    ability: Ability | None = None
    ability_player: int | None = None
    no_ability: bool = False  # The manager declined, so the assistant gives no ability either.
    swansong: int | None = None
    no_swansong: bool = False
    bosman_position: Position | None = None
    bosman_name: str = ""


@dataclass(frozen=True, kw_only=True)
class Orders(BaseOrders):
    lineups: dict[int, Lineup] = field(default_factory=dict)  # By fixture.
    preseason: Preseason = Preseason()
