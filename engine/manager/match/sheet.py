"""The team sheets: all that one match needs. The names and defaults are a match file's."""

from dataclasses import dataclass, field
from typing import Literal

from engine.bases import BaseMatch, BaseSide, Strict
from engine.manager.match.settings import MatchSettings
from engine.manager.match.terms import Ability, Aggression, Position, RosterPosition, Tactic

MAX_COMMENT_LENGTH = 300
MatchDecider = Literal["none", "shootout"]


@dataclass(frozen=True, kw_only=True)
class MatchPlayer(Strict):
    name: str
    position: RosterPosition
    age: int = 3
    skill: int
    endurance: int = 100
    # None means his own position. It is always None for a substitute.
    plays: Position | None = None
    suspended: bool = False
    aggression: Aggression = "n"
    marks: tuple[str, ...] = ()
    ability: Ability | None = None

    @property
    def available(self) -> bool:
        return self.endurance >= 0 and not self.suspended


@dataclass(frozen=True, kw_only=True)
class TeamConditional(Strict):
    when: str
    tactic: Tactic


@dataclass(frozen=True, kw_only=True)
class PlayerConditional(Strict):
    """Gives `plays`, or `aggression`, or `on` (a substitute) with `plays`."""

    when: str
    player: str
    plays: Position | None = None
    aggression: Aggression | None = None
    on: str | None = None


@dataclass(frozen=True, kw_only=True)
class Comment(Strict):
    """The manager's words, printed in the report the first time that `when` holds."""

    when: str
    text: str

    @property
    def printed(self) -> str:
        return " ".join(self.text.split())


@dataclass(frozen=True, kw_only=True)
class Side(BaseSide):
    """Starters and substitutes may be injured or suspended: the match leaves them out."""

    name: str
    players: tuple[MatchPlayer, ...]
    substitutes: tuple[MatchPlayer, ...] = ()
    tactic: Tactic = "N"
    otf: int = 1
    morale: float = 0.5  # Before any rival boost.
    home_bonus: int = 8
    declared_rival: bool = False
    team_conditionals: tuple[TeamConditional, ...] = ()
    player_conditionals: tuple[PlayerConditional, ...] = ()
    comments: tuple[Comment, ...] = ()
    # True for the Assistant Coach's line-up. It may be short, and changes before kick-off don't use
    # its substitutions.
    assistant: bool = False


@dataclass(frozen=True, kw_only=True)
class Referee(Strict):
    """His tendencies as rolled for this match."""

    name: str = ""
    discipline: int = 0
    homer: int = 0


@dataclass(frozen=True, kw_only=True)
class Match(BaseMatch):
    rules: Literal["manager"] = "manager"
    neutral: bool = False
    decider: MatchDecider = "none"
    home_lead: int = 0  # From a first leg. The decider is used if the sides end level with it.
    referee: Referee = Referee()
    home: Side
    away: Side
    # These are known before kick-off, and are only copied into the report. The gate is in k, home
    # then away.
    attendance: int = 0
    gate: tuple[int, int] = (0, 0)
    settings: MatchSettings = field(default_factory=MatchSettings)
    # In the file of a real match, this is the seed that it was played with.
    seed: int | None = None
