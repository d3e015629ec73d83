"""The report of a match in The Manager. Both the pages and the season's rules read it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.manager.match.terms import Tactic
from engine.match import reports


@dataclass(slots=True, kw_only=True)
class Appearance(reports.BaseAppearance):
    """`yellow` counts bookings that were not themselves a sending-off."""

    endurance: int  # EL when he left the pitch, less any injury, before recovery.
    injury: str = ""
    # Counted for youths too, because these minutes don't count for seasoning.
    minutes_out_of_position: int = 0
    discipline_points: int = 0
    shots: int = 0  # In open play.
    key_tackles: int = 0
    shots_faced: int = 0  # On target while he kept goal, penalties included.


@dataclass(frozen=True, slots=True, kw_only=True)
class Kickoff:
    """A side's figures for the first minute."""

    gp: float
    defence: float
    offence: float
    shot_chance: float


@dataclass(slots=True, kw_only=True)
class SideReport(reports.BaseSideReport):
    appearances: Sequence[Appearance]
    kickoff: Kickoff | None  # None, with no `shot_chances`, in a sealed report.
    tactic: Tactic  # At kick-off.
    formation: tuple[int, int, int, int, int]  # SW, DF, MF, WG and FW at kick-off.
    offsides: int = 0
    substitutions: int = 0  # After kick-off.
    average_skill: float  # Total SL on the pitch, averaged over the minutes played.
    forfeited: bool = False  # After a forfeit, both sides' `goals` are the awarded score.
    # Pairs of a minute and a chance from 0 to 1. Each chance applies until the next pair.
    shot_chances: Sequence[tuple[int, float]] = ()


@dataclass(slots=True, kw_only=True)
class Report(reports.BaseReport):
    home: SideReport
    away: SideReport
    minutes: int = 90  # Fewer after a forfeit.
    referee: str = ""
    attendance: int = 0
    gate: tuple[int, int] = (0, 0)  # In k, home then away.
    # His side and his name. None if the match was forfeited before kick-off.
    man_of_the_match: tuple[reports.End, str] | None = None
