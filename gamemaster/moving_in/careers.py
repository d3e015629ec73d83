"""Reading the careers sheet, which has players' and managers' totals."""

import re
from dataclasses import dataclass, field

from engine.spreadsheets import Row, Sheet
from gamemaster.moving_in.results import read_season
from matches.careers import Results
from matches.figures import Figures

MAX_FIGURE, MAX_RATING = 999_999, 100
PLAYER_FIGURES = (
    *("minutes", "goals", "assists", "yellow", "red", "saves", "conceded", "clean_sheets"),
)
MANAGER_FIGURES = ("won", "drawn", "lost", "goals_for", "goals_against")


@dataclass(frozen=True)
class PlayerCareer:
    name: str
    season: int | None
    club: str
    current_club: str  # It tells apart players who have the same name.
    figures: Figures


@dataclass(frozen=True)
class ManagerCareer:
    name: str
    season: int | None
    club: str
    results: Results


@dataclass(frozen=True)
class Careers:
    players: list[PlayerCareer] = field(default_factory=list)
    managers: list[ManagerCareer] = field(default_factory=list)


def read_careers(sheet: Sheet, present_season: int) -> Careers:
    """A person may have several rows, such as one for each club or season. They are added up."""
    careers = Careers()
    first: dict[object, Row] = {}
    for row in sheet:
        season = read_season(row, present_season) if row.text("season") else None
        club, now = row.name("club", "club's name", ""), row.text("current_club")
        if _is_manager(row):
            name = row.name("manager" if row.text("manager") else "name", "manager's name")
            careers.managers.append(ManagerCareer(name, season, club, _results(row)))
        else:
            name = row.name("name", "name of the player or manager")
            careers.players.append(PlayerCareer(name, season, club, now, _figures(row)))
        if (earlier := first.setdefault(tuple(sheet.lines[row.line].items()), row)) is not row:
            row.fault(f"This is the same as {earlier.where}, so it would count twice.")
    return careers


def _is_manager(row: Row) -> bool:
    if (role := row.text("role").casefold()) in ("manager", "player"):
        return role == "manager"
    if not row.text("name"):
        return bool(row.text("manager"))
    return any(map(row.text, MANAGER_FIGURES)) and not any(map(row.text, PLAYER_FIGURES))


def _count(row: Row, column: str, default: int = 0) -> int:
    return row.number(column, f"figure for {column.replace('_', ' ')}", 0, MAX_FIGURE, default)


def _matches(row: Row, default: int = 0) -> int:
    return _count(row, "matches", _count(row, "played", default))


def _figures(row: Row) -> Figures:
    counts = {column: _count(row, column) for column in PLAYER_FIGURES}
    matches, rating = _matches(row), _rating(row)
    kept_goal = counts["saves"] or counts["conceded"] or counts["clean_sheets"]
    rated = 0 if rating is None else matches
    return Figures(
        matches=matches,
        rated=rated,
        ratings=(rating or 0) * rated,
        matches_in_goal=_count(row, "matches_in_goal", matches if kept_goal else 0),
        minutes_in_goal=_count(row, "minutes_in_goal", counts["minutes"] if kept_goal else 0),
        **counts,
    )


def _rating(row: Row) -> float | None:
    if not (typed := row.text("rating")):
        return None
    if re.fullmatch("[0-9]{1,2}([.,][0-9]+)?", typed):
        return float(typed.replace(",", "."))
    row.wrong("rating", typed, f"a number under {MAX_RATING}, such as 6.5")
    return None


def _results(row: Row) -> Results:
    results = Results(**{column: _count(row, column) for column in MANAGER_FIGURES})
    results.unknown = _matches(row, results.played) - results.played
    if results.unknown < 0:
        row.fault("The wins, draws and defeats add up to more than the matches played.")
    return results
