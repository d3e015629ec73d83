"""What the shared order form needs from a rule set, and what it gives the rule set to work with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from django.contrib.auth.models import User

from engine.bases import BaseLineup, BaseOrders
from engine.game import AnyGame
from engine.match.opposition import Trial
from engine.season.calendar import Fixture
from engine.team.order_words import LabelledLines
from leagues.models import Game
from web.common.orders.errors import ErrorNotes
from web.common.orders.form_data import Fields, FormData

StateT = TypeVar("StateT", bound=AnyGame, covariant=True)
StateT_contra = TypeVar("StateT_contra", bound=AnyGame, contravariant=True)
OrdersT = TypeVar("OrdersT", bound=BaseOrders)
LineupT = TypeVar("LineupT", bound=BaseLineup)

Context = dict[str, object]
# It is given one match's fields, the name of a list of rows, and the index of a row in that list.
RowButton = Callable[[Fields, str, int], None]


@dataclass(frozen=True, kw_only=True)
class FilledForm(Generic[StateT, OrdersT]):
    """One club's form for one session: what was entered, and the orders and errors read from it."""

    game: StateT
    club: int
    session: int
    values: FormData
    orders: OrdersT
    notes: ErrorNotes


@dataclass(frozen=True, kw_only=True)
class FormContext:
    """What a rule set's own templates show."""

    matches: dict[int, Context]  # For match.html, by fixture.
    session: Context  # For session.html.
    session_tab: str  # The title of the tab that shows session.html. Empty if there is no such tab.
    costs: list[tuple[str, str, str]]  # What is spent, how much, and how much the club has.


class FormRules(Protocol[StateT_contra, OrdersT, LineupT]):
    """Each rule set's package `orders`, such as `web.mswl.orders`, fits this."""

    @property
    def ROW_BUTTONS(self) -> Mapping[str, RowButton]:
        """The buttons on the rule set's numbered rows, by their verbs."""

    @property
    def compare_tactics(self) -> Callable[[Game, Trial, User], object] | None:
        """Gives what `<rules>/orders/tactics.html` shows. None if there is nothing to compare."""

    # From fields to orders, and back

    def read_lineup(self, fields: Fields, /) -> LineupT | None:
        """None if the match has been left blank."""

    def write_lineup(self, fields: Fields, lineup: LineupT, /) -> None: ...

    def read_session(self, fields: Fields, sent: OrdersT, /) -> OrdersT:
        """The orders `sent`, changed by the session's fields. The caller replaces the line-ups."""

    def write_session(self, fields: Fields, orders: OrdersT, /) -> None: ...

    # Filling the form in for the manager

    def use_side(
        self,
        game: StateT_contra,
        club: int,
        fixture: Fixture,
        side: LineupT,
        orders: OrdersT,
        fields: Fields,
        /,
    ) -> list[str]:
        """Write a side from elsewhere into the fields. Keep what was ordered for this match alone.

        Returns a sentence for each change that the side needed.
        """

    def with_coaching(
        self, game: StateT_contra, club: int, session: int, orders: OrdersT, /
    ) -> OrdersT: ...

    def drop_stray_coaching(self, fields: Fields, /) -> None:
        """Drop a match's coaching for anyone whom the rules bar because he is not in its side."""

    # What the pages show

    def form_context(self, form: FilledForm[StateT_contra, OrdersT], /) -> FormContext: ...

    def coaching_left(self, game: StateT_contra, club: int, orders: OrdersT, /) -> str:
        """A reminder if the open session's orders leave coaching undone. Otherwise empty."""

    def sidelined(self, game: StateT_contra, club: int, /) -> LabelledLines:
        """Each injured or suspended player, and what keeps him out."""
