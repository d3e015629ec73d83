"""The report of an MSWL match. Both the pages and the season's rules read it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.match import reports
from engine.mswl.match.areas import Area, Attacks, Totals
from engine.mswl.match.sheet import Age, Levels


@dataclass(slots=True, kw_only=True)
class Appearance(reports.BaseAppearance):
    """`saves` counts open play only. `yellow` can be 2 after extra time, which is no red."""

    position: Area
    type: Area
    age: Age
    skill: int
    fitness: int
    level: int  # At kick-off, in the area where he played.
    fitness_loss: int = 0  # The fitness lost to his worst injury, after the Physio's help.


@dataclass(slots=True, kw_only=True)
class PeriodReport:
    """A side's figures in normal time or in extra time."""

    uncut: Totals  # Before the Three Times Rule.
    kickoff: Totals
    final: Totals  # After cards and injuries. The attacks come from these.
    attacks: Attacks
    goals: int


@dataclass(slots=True, kw_only=True)
class SideReport(reports.BaseSideReport):
    appearances: Sequence[Appearance]  # In the order of the team sheet.
    normal_time: PeriodReport
    extra_time: PeriodReport | None = None
    stopped: int  # This side's attacks that the opposing sweeper stopped.
    home_levels: Levels
    gpp: Levels
    hardness: Levels
    draw_levels: Levels
    play_for_draw: bool
    offside_trap: bool

    @property
    def attacks(self) -> int:
        """The number of attacks in the whole match."""
        return self.stopped + self.shots

    @property
    def hardness_level(self) -> int:
        return sum(self.hardness.values())


@dataclass(slots=True, kw_only=True)
class Report(reports.BaseReport):
    home: SideReport
    away: SideReport
