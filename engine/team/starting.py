"""How a manager's orders are filled in, for the order form and for a team sheet."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from engine.bases import BaseLineup, BaseOrders
from engine.game import AnyGame
from engine.problems import Problem
from engine.season.calendar import Fixture

GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)
OrdersT = TypeVar("OrdersT", bound=BaseOrders)
LineupT = TypeVar("LineupT", bound=BaseLineup)


class StartingRules(Protocol[GameT, OrdersT, LineupT]):
    """Each rule set has a module `team.starting` that fits this."""

    def picking_order(self, game: GameT, club: int, session: int, /) -> list[Fixture]:
        """The session's matches, in the order in which the computer picks their sides."""

    def picked(
        self, game: GameT, club: int, fixture: Fixture, orders: OrdersT, /
    ) -> LineupT | None:
        """The computer's side, with the match's other orders kept where they still apply.

        None if the club has too few players to pick from.
        """

    def picked_on_request(
        self, game: GameT, club: int, fixture: Fixture, orders: OrdersT, /
    ) -> LineupT | None:
        """Like `picked`, for "Pick for me". It may take longer, to plan for the opponent."""

    def planned(self, game: GameT, club: int, session: int, /) -> dict[int, LineupT]:
        """Sides with a plan for each opponent, by fixture, for someone who plays alone.

        Unlike `picked`, these may take risks and spend GPPs, as the computer's own sides do.
        """

    def fitted_lineup(
        self, game: GameT, club: int, fixture: Fixture, lineup: LineupT, orders: OrdersT, /
    ) -> tuple[LineupT, list[str]]:
        """The line-up made legal for this match, and a sentence for each change."""

    def reusable(self, lineup: LineupT, competition: str, fixture: Fixture, /) -> LineupT | None:
        """Another match's line-up without its spending, or None if it doesn't suit this match."""

    def without_errors(self, orders: OrdersT, errors: Sequence[Problem], /) -> OrdersT:
        """Drop the spending and coaching that these errors are about, and keep all the rest."""
