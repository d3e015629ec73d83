"""What a sheet holds, what it is read against, and what each rule set adds to its format."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from engine.bases import BaseLineup, BaseOrders
from engine.market.lots import Bid
from engine.team_sheet.layout import Labels
from engine.team_sheet.names import Names
from engine.team_sheet.statements import Statement

OrdersT = TypeVar("OrdersT", bound=BaseOrders)

# The statement that each part of the orders came from, by the path that a check gives it.
Sources = dict[str, Statement]


@dataclass(frozen=True, kw_only=True)
class TeamSheet:
    """A part that is None is not on the sheet, and sending the sheet leaves it alone."""

    orders: BaseOrders | None = None
    bids: tuple[Bid, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class SheetMatch:
    fixture: int
    opponent: str
    venue: str  # "home", "away" or "neutral".
    competition: str
    opponents: Names  # Their players.


@dataclass(frozen=True, kw_only=True)
class SheetLot:
    number: int
    name: str
    details: tuple[str, ...]  # Such as "SL 5" and "reserve 100k".


@dataclass(frozen=True, kw_only=True)
class SheetContext:
    """The names that one club's sheet for one session may use. All of them are public."""

    club: int
    season: int
    session: int
    clubs: Names
    squad: Names
    matches: Sequence[SheetMatch] = ()  # In the order in which they are played.
    lots: Sequence[SheetLot] = ()


class SheetFormat(Protocol[OrdersT]):
    """Each rule set has a module `team.team_sheet` that fits this."""

    @property
    def MATCH_LABELS(self) -> Labels:
        """The lines that belong to one match. Only "If" may be used twice in it."""

    @property
    def SESSION_LABELS(self) -> Labels: ...

    @property
    def STAND_INS(self) -> Mapping[int, str]:
        """Players whom orders may pick before the club has them, by number."""

    def players_in(self, orders: OrdersT, /) -> set[int]:
        """Every player whose name the sheet needs."""

    def lineup_lines(
        self, orders: OrdersT, match: SheetMatch, squad: Names, /
    ) -> Iterator[str]: ...

    def session_lines(self, orders: OrdersT, context: SheetContext, /) -> Iterator[str]: ...

    def read_lineup(
        self,
        statements: Sequence[Statement],
        squad: Names,
        opponents: Names | None,
        sources: Sources,
        /,
    ) -> BaseLineup | None:
        """None if the match is blank. With no `opponents`, what names one of them is left out."""

    def read_session(
        self,
        statements: Sequence[Statement],
        context: SheetContext,
        sent: OrdersT,
        sources: Sources,
        /,
    ) -> OrdersT:
        """Orders with no line-ups. A part with a page of its own stays as `sent`, unless given."""


AnySheetFormat = SheetFormat[BaseOrders]
