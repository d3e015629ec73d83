"""The report of a match. Each rule set extends these classes with its own figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

End = Literal["home", "away"]
IncidentKind = Literal[
    "whistle",  # Kick-off, half time, full time, the start of extra time or a shootout.
    "goal",
    "own-goal",  # It counts for the opponents of `side`.
    "penalty-goal",
    "penalty-miss",
    "save",
    "miss",
    "offside",
    "tackle",
    "yellow",
    "red",
    "injury",
    "substitution",
    "tactic",
    "move",  # A player changes position or aggression.
    "comment",
    "forfeit",
    "shootout-goal",
    "shootout-miss",
]
GOALS: tuple[IncidentKind, ...] = ("goal", "own-goal", "penalty-goal")


def other_end(end: End) -> End:
    return "away" if end == "home" else "home"


@dataclass(slots=True, kw_only=True)
class Incident:
    minute: int
    added: int = 0  # Minutes of injury time: 90 and 2 read "90+2".
    kind: IncidentKind
    side: End | None = None  # The side of `player`.
    player: str = ""
    other: str = ""  # Who assisted a goal, or who came on for `player`.
    text: str
    score: tuple[int, int]  # The home and away goals after this incident.

    @property
    def counts_for(self) -> End | None:
        """The side whose goal, card or other event this is."""
        return other_end(self.side) if self.side and self.kind == "own-goal" else self.side


@dataclass(slots=True, kw_only=True)
class BaseAppearance:
    name: str
    position: str  # Where he started or came on.
    started: bool = True
    minutes: int
    goals: int = 0
    assists: int = 0
    saves: int = 0
    conceded: int = 0  # Goals let in while he kept goal.
    yellow: int = 0
    red: int = 0
    injured: bool = False
    rating: float | None = None


@dataclass(slots=True, kw_only=True)
class BaseSideReport:
    name: str
    goals: int
    shootout: int | None = None
    shots: int
    on_target: int
    penalties: int
    yellow: int
    red: int
    injuries: int
    appearances: Sequence[BaseAppearance]


@dataclass(slots=True, kw_only=True)
class BaseReport:
    home: BaseSideReport
    away: BaseSideReport
    incidents: Sequence[Incident]
    extra_time: bool = False
