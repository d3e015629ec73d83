"""The events of a session or a move: all that is kept besides the new state."""

from dataclasses import dataclass, field
from typing import Literal

from engine.bases import BaseMatch
from engine.clubs import BasePlayer, Currency
from engine.market.lots import AnySale
from engine.match.reports import BaseReport
from engine.season.calendar import Fixture
from engine.season.tables import Table

CauseKind = Literal["match", "lot", "trade", "player", "session", "gm"]
Cause = tuple[CauseKind, int]  # A kind, and the number of that thing within the game.
Audience = Literal["public", "club", "gm"]
TransferKind = Literal["auction", "trade", "sale", "release", "signing", "youth", "draft"]

# The site looks for these: two of the ledger's reasons, and a topic of news.
OPENING_BALANCE = "Opening balance"
WITHHELD = "Withheld to pay what the club owes"
FRIENDLY_NEWS = "Friendlies"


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
    # Above 0 for what the balance could not cover, and below 0 when that is withheld from income.
    debt_change: int = 0


@dataclass(frozen=True, kw_only=True)
class Played:
    fixture: Fixture
    match: BaseMatch  # The rule set's match file, seed included.
    report: BaseReport
    # Each club's players at kick-off: name to number and skill.
    squads: dict[int, dict[str, tuple[int, int]]]


@dataclass(frozen=True, kw_only=True)
class Notice:
    """A line of news. A public one about a club is in that club's own report too."""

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
    seller: int | None = None  # None is outside the league.
    buyer: int | None = None
    price: int = 0
    trade: int | None = None  # The one that moved him, or whose reversal did.


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    sales: list[AnySale] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    honours: list[Honour] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    departed: list[BasePlayer] = field(
        default_factory=list
    )  # As they were when they left the game.
