"""What goes into a sealed auction, and what comes out."""

from dataclasses import dataclass
from typing import Generic

from engine.clubs import P


@dataclass(kw_only=True)
class Lot(Generic[P]):
    number: int  # Unique in the game. A session's lots are sold in this order.
    season: int
    session: int
    player: P | None = None
    cps: int = 0  # What a lot without a player offers.
    reserve: int


@dataclass(frozen=True, kw_only=True)
class Bid:
    lot: int
    amount: int
    name: str = ""  # What the bidder would call the player, where the winner names him.


@dataclass(frozen=True, kw_only=True)
class BidResult:
    club: int
    amount: int
    counted: int | None  # After any cut to the club's balance. None if the bid was void.
    verdict: str  # Why it won or lost.


@dataclass(frozen=True, kw_only=True)
class Sale(Generic[P]):
    lot: Lot[P]
    winner: int | None
    price: int | None
    bids: tuple[BidResult, ...]
