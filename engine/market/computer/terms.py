"""What a run is told about the computer's trading, and what it reports of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.market.trades import Deal, Trade


@dataclass(frozen=True, kw_only=True)
class ComputerTrading:
    """The inputs of a run in a game whose computer clubs trade."""

    next_number: int = 1  # The first number that no offer has.
    needs_approval: bool = False  # Whether every trade waits for the GM.
    promised: frozenset[int] = frozenset()  # The people in trades that are waiting for the GM.
    no_offers: frozenset[int] = frozenset()  # Clubs whose managers want no computer's offers.
    # The players whom people have listed, each with his asking price if he has one.
    listed: Mapping[int, int | None] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ComputerTrade:
    """A trade that a computer club proposed in a run."""

    trade: Trade
    # "open" is an offer to a person. The others are between computer clubs: "agreed" awaits the GM.
    status: Literal["open", "agreed", "done"]
    session: int
    # What each club gives, in words.
    proposer_gives: str
    partner_gives: str
    message: str = ""
    deal: Deal | None = None  # Only if it is done.
