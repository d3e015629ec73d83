"""What each place in a division leads to, and which outcomes are already certain."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from engine.season.calendar import Fixture
from engine.season.tables import Row

Prize = Literal["first", "promotion", "play_off", "relegation"]
PRIZES: tuple[Prize, ...] = ("first", "promotion", "play_off", "relegation")
HOME_WIN, DRAW, AWAY_WIN = 1, 0, -1


class PlayOff(NamedTuple):
    """Two places that have still to meet. The winner goes up, or else the loser goes down."""

    prize: Prize
    places: tuple[int, int]


class Supposed(NamedTuple):
    fixture: Fixture
    outcome: int  # HOME_WIN, DRAW or AWAY_WIN.


@dataclass(frozen=True, kw_only=True)
class Race:
    """One division, as it stands. Places count from 1."""

    key: str
    rows: list[Row]  # In table order, with any points that the GM gave or took.
    to_play: list[Fixture]
    win: int
    draw: int
    places: dict[Prize, set[int]]  # The places that bring each prize with no further match.
    play_offs: list[PlayOff] = field(default_factory=list)
    # In a finished table, the groups of clubs that have still to play off for their order.
    level: Sequence[Sequence[int]] = ()

    @property
    def prizes(self) -> list[Prize]:
        """Those that the division has."""
        by_play_off = {each.prize for each in self.play_offs}
        return [each for each in PRIZES if self.places.get(each) or each in by_play_off]

    def points_for(self, outcome: int) -> tuple[int, int]:
        """For the home club and for the away club."""
        if outcome == DRAW:
            return self.draw, self.draw
        return (self.win, 0) if outcome == HOME_WIN else (0, self.win)

    def certainties(self, club: int, supposed: Supposed | None = None) -> dict[Prize, bool]:
        """The prizes that the club is sure to get (True) or sure to miss (False)."""
        within = set(self._possible_places(club, supposed))
        found: dict[Prize, bool] = {}
        for prize in self.prizes:
            sure = self.places.get(prize, set())
            maybe = [place for tie in self.play_offs if tie.prize == prize for place in tie.places]
            if within <= sure:
                found[prize] = True
            elif within.isdisjoint([*sure, *maybe]):
                found[prize] = False
        return found

    def _possible_places(self, club: int, supposed: Supposed | None) -> range:
        """This can be too wide, since it lets two rivals both win when they meet. It is never too
        narrow: any score is possible, so goal difference counts only between finished clubs."""
        least = {row.club: row.points for row in self.rows}
        most = dict(least)
        for fixture in self.to_play:
            known = supposed is not None and supposed.fixture is fixture
            gains = self.points_for(supposed.outcome) if supposed and known else (0, 0)
            for side, gain in zip(fixture.clubs, gains, strict=True):
                least[side] += gain
                most[side] += gain if known else max(self.win, self.draw)

        def stays_above(one: int, other: int) -> bool:
            ranks = self._final_ranks
            if one in ranks and other in ranks:
                return ranks[one] < ranks[other]
            return least[one] > most[other]

        above = sum(stays_above(rival, club) for rival in least)
        below = sum(stays_above(club, rival) for rival in least)
        return range(above + 1, len(self.rows) - below + 1)

    @cached_property
    def _final_ranks(self) -> dict[int, tuple[int, ...]]:
        """A sort key for each club that has played all its matches. Equal keys are undecided."""
        if self.to_play:
            # A later tie-break can depend on which other clubs end level with them.
            busy = {club for fixture in self.to_play for club in fixture.clubs}
            done = (row for row in self.rows if row.club not in busy)
            return {row.club: (-row.points, -row.goal_difference, -row.goals_for) for row in done}
        ranks: dict[int, tuple[int, ...]] = {row.club: (n,) for n, row in enumerate(self.rows)}
        for group in self.level:
            ranks |= dict.fromkeys(group, min(ranks[club] for club in group))
        return ranks
