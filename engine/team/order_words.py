"""What shared code needs to put orders into words. Each rule set has a module that fits this."""

from collections.abc import Callable, Iterator, Mapping
from typing import Protocol, TypeVar

from engine.bases import BaseOrders
from engine.game import AnyGame

GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)
OrdersT = TypeVar("OrdersT", bound=BaseOrders, contravariant=True)

PlayerNamer = Callable[[int], str]  # Gives a player's name from his number.
LabelledLines = Iterator[tuple[str, str]]  # Each line is a label and its text.


class OrderWords(Protocol[GameT, OrdersT]):
    @property
    def ROW_LABELS(self) -> Mapping[str, str]:
        """What one row is called, for each field of a line-up that is a numbered list."""

    def players_in(self, orders: OrdersT, /) -> set[int]:
        """Every player whose name the lines may need."""

    def lineup_lines(self, orders: OrdersT, fixture: int, name: PlayerNamer, /) -> LabelledLines:
        """The orders for one match."""

    def session_lines(self, orders: OrdersT, name: PlayerNamer, /) -> LabelledLines:
        """The orders that belong to no one match."""

    def undrawn_warning(self, game: GameT, club: int, session: int, /) -> str:
        """A warning if a draw may still give the club a match in that session. Otherwise empty."""
