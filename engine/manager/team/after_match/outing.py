"""One club's part in a match that has just been played."""

from dataclasses import dataclass

from engine.journal import Cause
from engine.manager.clubs import Club, Player
from engine.manager.match import Appearance, SideReport
from engine.manager.team.orders import CoachingSlot


@dataclass(frozen=True, kw_only=True)
class Outing:
    club: Club
    opponent: Club
    fixture: int
    report: SideReport
    played: list[tuple[Player, Appearance]]
    margin: int  # Below 0 for a defeat. A match decided by shootout is a draw.
    coaching: tuple[CoachingSlot, ...]

    @property
    def cause(self) -> Cause:
        return "match", self.fixture

    @property
    def derby(self) -> bool:
        return self.opponent.number in self.club.rivals or self.club.number in self.opponent.rivals
