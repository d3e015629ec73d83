"""What people give the engine: a new game's size, and the inputs to a session."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from engine.bases import BaseLineup
from engine.market.computer.terms import ComputerTrading
from engine.market.lots import Bid
from engine.market.trades import Deal
from engine.rolls import Rolled

OrdersT = TypeVar("OrdersT")
SettingsT = TypeVar("SettingsT")

Contribution = Literal[
    "article",
    "blog",
    "forum",
    "wall",
    "match-comment",
    "auction-comment",
    "trade-comment",
    "prediction",
]


@dataclass(frozen=True, kw_only=True)
class Size:
    leagues: int = 1
    divisions: int
    clubs: int  # In each division.


@dataclass(frozen=True, kw_only=True)
class Inputs(Generic[OrdersT, SettingsT]):
    """The mappings are keyed by club number, unless a comment says otherwise."""

    # The last version that each club sent. The squad may have changed since it was checked.
    orders: Mapping[int, OrdersT] = field(default_factory=dict)
    # Clubs that sent nothing. Their `orders` hold only line-ups that came with a moved match.
    carried: frozenset[int] = frozenset()
    # The matches that each club had in the session when it sent its orders.
    known_fixtures: Mapping[int, frozenset[int]] = field(default_factory=dict)
    bids: Mapping[int, Sequence[Bid]] = field(default_factory=dict)
    # This season's deals between clubs. Only team auctions and the computer's trading need them.
    deals: Sequence[Deal] = ()
    trading: ComputerTrading | None = None  # None in a game whose computer clubs don't trade.
    # Clubs that get no NMR mark: they gave notice, or the GM ran the session early.
    excused: frozenset[int] = frozenset()
    # What each club's manager has contributed since the last run that paid a bonus.
    participation: Mapping[int, Mapping[Contribution, int]] = field(default_factory=dict)
    # The money, in k, that each club was paid for posts that have since been deleted or hidden.
    withdrawn: Mapping[int, int] = field(default_factory=dict)
    # The number of votes for each club, keyed first by the ballot's key.
    votes: Mapping[str, Mapping[int, int]] = field(default_factory=dict)
    # These take effect between seasons, at the point that the rulebook gives.
    next_settings: SettingsT | None = None
    # What the session's undone runs rolled, oldest first.
    undone: Sequence[Rolled[BaseLineup]] = ()

    def is_excused(self, club: int, fixture: int) -> bool:
        """Whether a missing side is no fault. Nobody can send one for a match not yet drawn."""
        known = self.known_fixtures.get(club)
        return club in self.excused or (known is not None and fixture not in known)
