"""The events of a session or a move. They are stored together with the new state."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from engine.bases import BaseMatch
from engine.clubs import BasePlayer, Currency
from engine.market.lots import AnySale
from engine.match.reports import BaseReport
from engine.season.calendar import Fixture
from engine.season.tables import Table

if TYPE_CHECKING:
    from engine.market.computer.terms import ComputerTrade

CauseKind = Literal["match", "lot", "trade", "player", "session", "gm", "records"]
Cause = tuple[CauseKind, int]  # A kind, and the number of that thing within the game.
Audience = Literal["public", "club", "gm"]
TransferKind = Literal["auction", "trade", "sale", "release", "signing", "youth", "draft", "ruling"]

# The site searches for these texts. Two are reasons in the ledger, and two are topics of news.
OPENING_BALANCE = "Opening balance"
WITHHELD = "Withheld to pay what the club owes"
FRIENDLY_NEWS = "Friendlies"
PROMOTION_NEWS = "Promotion and relegation"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One line of a club's statement."""

    season: int
    session: int
    club: int
    currency: Currency
    amount: int
    balance: int
    reason: str
    cause: Cause
    fine: bool = False
    # Above 0 when the club could not pay in full. Below 0 when a debt is repaid from income.
    debt_change: int = 0


@dataclass(frozen=True, kw_only=True)
class Played:
    fixture: Fixture
    match: BaseMatch  # The rule set's match file, seed included.
    report: BaseReport
    # Each club's players at kick-off. A player's name maps to his number and his skill.
    squads: dict[int, dict[str, tuple[int, int]]]


@dataclass(frozen=True, kw_only=True)
class Notice:
    """A line of news. A public notice about a club also appears in that club's own report."""

    topic: str  # The heading that it goes under, such as "Injuries" or "Coaching".
    text: str
    audience: Audience
    club: int | None
    player: int | None


@dataclass(frozen=True, kw_only=True)
class Honour:
    season: int
    title: str
    club: int
    player: int | None = None
    competition: str = ""


@dataclass(frozen=True, kw_only=True)
class Transfer:
    kind: TransferKind
    player: int
    seller: int | None = None  # None means outside the league.
    buyer: int | None = None
    price: int = 0
    trade: int | None = None  # The trade, or the reversed trade, that moved him.


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    sales: list[AnySale] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    computer_trades: list["ComputerTrade"] = field(default_factory=list)  # By number.
    honours: list[Honour] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    # The players who left the game, as they were when they left.
    departed: list[BasePlayer] = field(default_factory=list)
