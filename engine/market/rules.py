"""The protocol for a rule set's market. Each rule set has a module `market.rules` that fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol, TypeVar

from engine.bases import BaseSettings
from engine.clubs import BasePlayer, Currency
from engine.game import AnyGame
from engine.market.computer.answers import Answer
from engine.market.lots import AuctionLot, Bid, LotEdit, LotRanges
from engine.market.trades import Deal, Trade, Worth
from engine.problems import Problem
from engine.season.calendar import ScheduledSession


@dataclass(frozen=True, kw_only=True)
class Expected:
    """A payment that a club can foresee. A cost is negative."""

    session: int
    amount: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class ReleasePreview:
    """What would happen if a club released or sold a player."""

    price: int
    outcome: str  # A sentence to show before the manager confirms.
    problems: tuple[Problem, ...]


GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)
PlayerT = TypeVar("PlayerT", bound=BasePlayer, contravariant=True)
SettingsT = TypeVar("SettingsT", bound=BaseSettings, contravariant=True)


class Market(Protocol[GameT, PlayerT, SettingsT]):
    """Clubs and players are given by number.

    A function that changes the game does so in place, or raises `Refused` and changes nothing.
    """

    @property
    def CURRENCIES(self) -> tuple[Currency, ...]:
        """The currencies that a trade may include."""

    @property
    def WINNERS_NAME_PLAYERS(self) -> bool: ...

    @property
    def LET_GO(self) -> str:
        """The text of the button for `let_go`."""

    def guide_value(self, game: GameT, player: PlayerT, /) -> int | None:
        """What the rules say that a player or a member of staff is worth.

        None if they don't say.
        """

    # Auctions

    def check_bids(self, game: GameT, club: int, bids: Sequence[Bid], /) -> list[Problem]:
        """Each problem's field is a bid's index and a name, such as "0.amount"."""

    def lot_ranges(self, game: GameT, lot: AuctionLot[PlayerT], /) -> LotRanges: ...

    def edit_lot(self, game: GameT, lot: int, edit: LotEdit, /) -> None:
        """For the GM, before anyone has bid. It may renumber the lots."""

    def update_lots(self, game: GameT, /) -> None:
        """Make the lots that clubs have put up agree with their squads, after any move."""

    # Trades

    def block_hours(self, settings: SettingsT, session: ScheduledSession, /) -> int:
        """How many hours before that session's deadline trading pauses."""

    def why_closed(self, game: GameT, time_left: timedelta | None, /) -> str | None:
        """Why no trade can be made now. `time_left` is None if no deadline is set."""

    def why_not_partners(self, game: GameT, club: int, other: int, /) -> str | None:
        """Why two clubs can't trade with each other at all."""

    def why_not_tradable(self, game: GameT, player: PlayerT, /) -> str | None:
        """Why no club can trade for a player now."""

    def check_trade(self, game: GameT, trade: Trade, /) -> list[Problem]:
        """Check everything but the time, since an offer made in a pause can be accepted after it.

        Each problem's field is a side and a name, such as "proposer.cash".
        """

    def worth(self, game: GameT, trade: Trade, /) -> Worth:
        """What each club gives, at the values that decide whether a trade is lopsided."""

    def make_trade(self, game: GameT, trade: Trade, time_left: timedelta | None, /) -> Deal: ...

    def reverse_trade(self, game: GameT, deal: Deal, /) -> None:
        """For the GM. It works whether trading is open or not."""

    # Computer clubs

    def answer_offer(self, game: GameT, trade: Trade, /) -> Answer:
        """What the trade's computer club says to it. `check_trade` must have found no error."""

    def asking_prices(self, game: GameT, /) -> dict[int, int]:
        """The players whom computer clubs have listed, each with the price that would buy him."""

    # Releases and sales

    def releases_open(self, game: GameT, /) -> bool:
        """Whether the calendar lets clubs release or sell players now."""

    def parting(self, game: GameT, club: int, player: int, /) -> ReleasePreview:
        """Preview `let_go`. Raises `Refused` if the player is not at the club."""

    def let_go(self, game: GameT, club: int, player: int, /) -> None: ...
