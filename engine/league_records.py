"""What a league brings with it when it moves in, as far as the rules need to know."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from engine.season.calendar import Result
from engine.spreadsheets import Row, Sheet


@dataclass(frozen=True, kw_only=True)
class ListedMatch:
    """One row of the results sheet. Clubs and competitions have the names that the GM typed."""

    row: Row  # A fault in this match is added to its row.
    season: int
    competition: str
    home: str
    away: str
    result: Result | None  # None if it is still to be played.
    session: int | None = None
    round: str = ""
    played_on: date | None = None


@dataclass(frozen=True, kw_only=True)
class ListedAdjustment:
    """Points that the tables sheet gives to a club or takes from it, in the season under way."""

    row: Row
    competition: str
    club: str
    points: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class LeagueRecords:
    squads: Sheet
    clubs: Sheet = field(default_factory=lambda: Sheet("clubs"))
    season: int = 1
    # The session that will be open when the league arrives. None is the season's first.
    session: int | None = None
    matches: Sequence[ListedMatch] = ()  # This season's only.
    adjustments: Sequence[ListedAdjustment] = ()
