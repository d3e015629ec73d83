"""The lots, bids and results of a sealed auction."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from engine.clubs import BasePlayer, P


@dataclass(kw_only=True)
class AuctionLot(Generic[P]):
    number: int  # Unique in the game. A session's lots are sold in this order.
    season: int
    session: int
    player: P | None = None
    cps: int = 0  # The CPs on offer, in a lot that has no player.
    reserve: int
    remark: str = ""  # What the catalogue adds to his figures, such as "Slow ager".
    # The club that put its own player up for sale, and what the rules say that he is worth.
    seller: int | None = None
    worth: int = 0


@dataclass(frozen=True, kw_only=True)
class Bid:
    lot: int
    amount: int
    name: str = ""  # The bidder's name for the player, if the rule set lets the winner name him.


@dataclass(frozen=True, kw_only=True)
class BidResult:
    club: int
    amount: int
    counted: int | None  # After any cut to the club's balance. None if the bid was void.
    verdict: str  # Why it won or lost.


@dataclass(frozen=True, kw_only=True)
class Sale(Generic[P]):
    lot: AuctionLot[P]
    winner: int | None
    price: int | None
    bids: tuple[BidResult, ...]


AnyLot = AuctionLot[BasePlayer]
AnySale = Sale[BasePlayer]


@dataclass(frozen=True, kw_only=True)
class LotEdit:
    """The GM's changes to a lot. A field that is None is not changed."""

    position: str | None = None
    age: int | None = None
    skill: int | None = None
    cps: int | None = None


@dataclass(frozen=True, kw_only=True)
class LotRanges:
    """The allowed values for each part of a lot. Empty if the lot has no such part."""

    position: Sequence[str] = ()
    age: Sequence[int] = ()
    skill: Sequence[int] = ()
    cps: Sequence[int] = ()


def similar(lot: AnyLot, past: Iterable[AnySale], count: int = 3) -> list[AnySale]:
    """The sold lots that are most like this one. The closest come first, and then the latest.

    Two players are alike if they have the same position, and are within one year of age and two
    levels of skill.
    """
    found = []
    for sale in past:
        ours, theirs = lot.player, sale.lot.player
        if sale.winner is None or (ours is None) != (theirs is None):
            continue
        if ours is None or theirs is None:
            found.append((abs(lot.cps - sale.lot.cps), sale))
        elif ours.position == theirs.position:
            years, levels = abs(ours.age - theirs.age), abs(ours.skill - theirs.skill)
            if years <= 1 and levels <= 2:
                found.append((2 * years + levels, sale))
    found.sort(key=lambda each: (each[0], -each[1].lot.number))
    return [sale for _, sale in found[:count]]
