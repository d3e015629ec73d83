"""What odds, scouting and a look back at a match need from a rule set.

All of it works on public information. While match files are sealed, that is the sealed report.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, TypeVar

from engine.bases import BaseMatch, BaseOrders, BaseSide
from engine.game import AnyGame
from engine.match.reports import BaseReport, BaseSideReport, End
from engine.season.calendar import Fixture

GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)
OrdersT = TypeVar("OrdersT", bound=BaseOrders, contravariant=True)
MatchT = TypeVar("MatchT", bound=BaseMatch)
Plan = tuple[Hashable, ...]


@dataclass(frozen=True, kw_only=True)
class Seen:
    """A side that a club has fielded."""

    report: BaseSideReport
    sheet: BaseSide | None  # None unless the match's file is public.
    at_home: bool


class Change(NamedTuple):
    """One way in which a side could have been set up differently."""

    topic: str  # Changes with the same topic exclude each other.
    words: str  # Such as "home levels in midfield".
    side: BaseSide


class Scouting(Protocol[GameT, OrdersT, MatchT]):
    """Each rule set's package `scouting` fits this. Lists of `Seen` have the latest first."""

    # Before a match

    def trial_match(self, game: GameT, club: int, fixture: Fixture, orders: OrdersT, /) -> MatchT:
        """The club's side in these orders, against the opponent's strongest with no extras.

        If the orders have no side for the match, the club fields its strongest too.
        """

    def last_side(self, game: GameT, club: int, fixture: Fixture, seen: Seen, /) -> BaseSide:
        """The same players and orders, as far as they are legal in this match."""

    def repeated_sides(
        self, game: GameT, club: int, fixture: Fixture, seen: Sequence[Seen], /
    ) -> list[BaseSide]:
        """Each side as its manager would send it again for this match."""

    def fresh_sides(
        self, game: GameT, club: int, fixture: Fixture, seen: Sequence[Seen], /
    ) -> list[BaseSide]:
        """Equally likely sides that are picked for this opponent, in keeping with any `seen`."""

    def plan_of(self, seen: Seen, /) -> Plan:
        """The parts that stay the same for as long as a manager doesn't adapt to each opponent."""

    def expected_goals(self, match: MatchT, /) -> tuple[float, float]:
        """A quick estimate for the home and the away side, from the figures at kick-off."""

    # After it

    def sealed_report(self, report: BaseReport, /) -> BaseReport:
        """The report without the orders that are sealed, or figures that would give them away."""

    def as_reported(self, match: MatchT, report: BaseReport, end: End, /) -> BaseSide:
        """One side, with only those orders that the sealed report shows."""

    def changes(self, match: MatchT, end: End, /) -> Iterable[Change]:
        """Single changes that one side's manager could have made. Some may be illegal."""


def side_at(match: BaseMatch, end: End) -> BaseSide:
    return match.home if end == "home" else match.away


def with_side(match: MatchT, end: End, side: BaseSide) -> MatchT:
    return replace(match, home=side) if end == "home" else replace(match, away=side)
