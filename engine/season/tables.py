"""League and group tables. Each rule set sorts the rows by its own tie-breaks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from engine.season.calendar import Adjustment, Fixture

Zone = Literal["", "champion", "promotion", "qualified", "play-off", "relegation"]


@dataclass(slots=True)
class Row:
    club: int
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0
    away_goals: int = 0
    points: int = 0
    form: str = ""  # W, D or L for each match, oldest first.
    zone: Zone = ""
    adjustment: int = 0  # The part of `points` that the GM gave or took.
    note: str = ""  # The GM's reasons for it.

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against


@dataclass(frozen=True, kw_only=True)
class Table:
    season: int
    competition: str
    group: str = ""
    rows: list[Row]  # First place first.


def tally(
    clubs: Iterable[int],
    fixtures: Iterable[Fixture],
    adjustments: Sequence[Adjustment] = (),
    *,
    win: int,
    draw: int,
) -> list[Row]:
    """A row for each club, counting only the played fixtures between these clubs."""
    rows = {club: Row(club) for club in clubs}
    for fixture in sorted(fixtures, key=lambda fixture: fixture.session):
        if fixture.result is None or fixture.home not in rows or fixture.away not in rows:
            continue
        for club in fixture.clubs:
            row = rows[club]
            scored, conceded = fixture.goals(club)
            row.played += 1
            row.goals_for += scored
            row.goals_against += conceded
            row.away_goals += scored if club == fixture.away else 0
            row.won += scored > conceded
            row.drawn += scored == conceded
            row.lost += scored < conceded
            row.points = win * row.won + draw * row.drawn
            row.form += "W" if scored > conceded else "D" if scored == conceded else "L"
    for club in rows.keys() & {each.club for each in adjustments}:
        _adjust(rows[club], [each for each in adjustments if each.club == club])
    return list(rows.values())


def _adjust(row: Row, adjustments: list[Adjustment]) -> None:
    row.adjustment = sum(each.points for each in adjustments)
    row.points += row.adjustment
    several = len(adjustments) > 1
    row.note = "; ".join(
        f"{each.reason} ({each.points:+})" if several else each.reason for each in adjustments
    )


def per_match(row: Row, figures: Iterable[int]) -> list[Fraction]:
    """Divide each figure by the matches played, to compare clubs from groups of different sizes."""
    return [Fraction(figure, row.played or 1) for figure in figures]
