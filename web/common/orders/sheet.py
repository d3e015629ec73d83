"""What the shared form needs of a rule set, and what it gives one to work from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from engine.problems import Problem
from engine.season.calendar import Fixture
from web.common.orders.notes import Notes
from web.common.orders.values import Fields, Values

GameT = TypeVar("GameT")
OrdersT = TypeVar("OrdersT")

Context = dict[str, Any]
Namer = Callable[[int], str]  # A player's name, from his number.
Lines = Iterator[tuple[str, str]]  # Each a label and its text.


@dataclass(frozen=True, kw_only=True)
class Sheet(Generic[GameT, OrdersT]):
    """One club's form for one session, as it stands."""

    game: GameT
    club: int
    session: int
    values: Values
    orders: OrdersT
    notes: Notes


@dataclass(frozen=True, kw_only=True)
class Drawn:
    """What a rule set's templates show."""

    matches: dict[int, Context]  # By fixture.
    session: Context
    costs: list[tuple[str, str, str]]  # What is spent, how much, and out of what.


class FormRules(Protocol):
    """web.mswl.orders and matches.forms.manager are each one of these."""

    @property
    def Lineup(self) -> type[Any]: ...

    @property
    def ROW_LABELS(self) -> dict[str, str]:
        """What one row is called, for each field of a line-up that is a numbered list."""

    def read_lineup(self, fields: Fields, /) -> Any:
        """None if the match has been left blank."""

    def write_lineup(self, fields: Fields, lineup: Any, /) -> None: ...

    def read_session(self, fields: Fields, sent: Any, /) -> Any:
        """Orders with no line-ups. What the form has no field for is kept from those `sent`."""

    def write_session(self, fields: Fields, orders: Any, /) -> None: ...

    def picking_order(self, game: Any, club: int, session: int, /) -> list[Fixture]: ...

    def picked(self, game: Any, club: int, fixture: Fixture, orders: Any, /) -> Any:
        """The engine's side for the match, with those of its other orders that still apply."""

    def fitted_lineup(
        self, game: Any, club: int, fixture: Fixture, lineup: Any, orders: Any, /
    ) -> tuple[Any, list[str]]: ...

    def use_side(
        self, game: Any, club: int, fixture: Fixture, side: Any, orders: Any, fields: Fields, /
    ) -> list[str]:
        """Put in a side from elsewhere, keeping what was ordered for this match alone.

        Returns a sentence for each change that the side needed.
        """

    def with_coaching(self, game: Any, club: int, session: int, orders: Any, /) -> Any: ...

    def reusable(self, lineup: Any, competition: str, fixture: Fixture, /) -> Any:
        """An earlier session's line-up without its spending, or None if it doesn't suit."""

    def without(self, orders: Any, errors: Sequence[Problem], /) -> Any:
        """Drop the spending and coaching that these errors are about."""

    def draw(self, sheet: Sheet[Any, Any], /) -> Drawn: ...

    def coaching_left(self, game: Any, club: int, orders: Any, /) -> str:
        """A reminder if the open session's orders leave coaching undone. Otherwise empty."""

    def undrawn_warning(self, game: Any, club: int, session: int, /) -> str:
        """What happens if a draw gives the club another match in a later session, if one may."""

    def sidelined(self, game: Any, club: int, /) -> Lines:
        """Each injured or suspended player, and what keeps him out."""

    def players_in(self, orders: Any, /) -> set[int]: ...

    def session_lines(self, orders: Any, name: Namer, /) -> Lines: ...

    def lineup_lines(self, orders: Any, fixture: int, name: Namer, /) -> Lines: ...
