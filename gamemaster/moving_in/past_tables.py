"""The tables of the seasons before a league moved in, as given or as worked out from results."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby

from engine.bases import BaseSettings
from engine.names.spelling import name_key
from engine.season import tables
from engine.season.calendar import Fixture
from engine.spreadsheets import Row, Sheet, whole_number
from gamemaster.moving_in.results import read_competition, read_group, read_season
from leagues.documents import Data
from leagues.models import Game
from leagues.seasons import first_session
from matches.models import Standing
from matches.models.statistics import FORM_MATCHES

MAX_PLACE, MAX_FIGURE, MAX_POINTS = 999, 9999, 999_999
MAX_NOTE_LENGTH = 5000
OUTCOMES = ("won", "drawn", "lost")
FIGURES = ("played", *OUTCOMES, "goals_for", "goals_against")
Points = tuple[int, int]  # For a win and for a draw.


@dataclass(frozen=True, kw_only=True)
class GivenRow:
    """One row of the tables sheet."""

    season: int
    competition: str
    group: str
    club: str
    place: int | None
    figures: dict[str, int]  # Only those that the row has, the points included.
    adjustment: int  # The part of the points that the GM gave or took.
    note: str
    row: Row


def read_tables(sheet: Sheet, present_season: int) -> list[GivenRow]:
    rows, first = [], dict[object, Row]()
    for row in sheet:
        row.text("goal_difference")  # It follows from the goals.
        given = GivenRow(
            season=read_season(row, present_season),
            competition=read_competition(row),
            group=read_group(row),
            club=row.name("club", "club's name"),
            place=_place(row),
            figures=_figures(row),
            adjustment=_adjustment(row),
            note=_note(row),
            row=row,
        )
        key = given.season, name_key(given.competition), name_key(given.club)
        if row.line in sheet.faults:
            continue
        if (earlier := first.setdefault(key, row)) is not row:
            row.fault(f"{given.club} is already in this table, in {earlier.where}.")
        rows.append(given)
    return rows


def _place(row: Row) -> int | None:
    """A place may be written as 2, 2nd, 2. or =2."""
    if not (typed := row.text("place").strip("=")):
        return None
    place = whole_number(typed.casefold().rstrip("dhnrst."))
    if place is None or not 1 <= place <= MAX_PLACE:
        row.wrong("place", typed, f"a whole number from 1 to {MAX_PLACE}")
    return place


def _adjustment(row: Row) -> int:
    """A deduction is taken off, whether or not it was typed with a minus sign."""
    given = {}
    for column in ("adjustment", "deduction"):
        typed = row.text(column).strip("*† ")
        points = 0 if typed in ("", "-", "–", "—") else whole_number(typed)
        if points is None or abs(points) > MAX_POINTS:
            row.wrong(column, typed, "a whole number of points, such as -3")
        given[column] = points or 0
    return given["adjustment"] - abs(given["deduction"])


def _note(row: Row) -> str:
    """Only a note about the points is kept. Other rows may say "Promoted", and the like."""
    if not (
        row.text("adjustment") or row.text("deduction") or row.text("points")[-1:] in ("*", "†")
    ):
        return ""
    note = " ".join(row.text("note").split())
    if len(note) > MAX_NOTE_LENGTH:
        row.fault(f"The note has {len(note):,} characters, and may have {MAX_NOTE_LENGTH:,}.")
    return note


def _figures(row: Row) -> dict[str, int]:
    figures = {
        column: row.number(column, f"figure for {column.replace('_', ' ')}", 0, MAX_FIGURE)
        for column in FIGURES
        if row.text(column)
    }
    if row.text("points"):
        # An asterisk often marks a deduction.
        typed = row.text("points")
        points = whole_number(typed.rstrip("*† "))
        if points is None or abs(points) > MAX_POINTS:
            row.wrong("points", typed, "a whole number")
        figures["points"] = points or 0
    if all(column in figures for column in OUTCOMES):
        total = sum(figures[column] for column in OUTCOMES)
        if figures.setdefault("played", total) != total:
            row.fault(f"The wins, draws and defeats add up to {total}, not {figures['played']}.")
    return figures


def worked_out(
    groups: Mapping[str, list[int]], fixtures: Sequence[Fixture], points: Points
) -> Iterator[Data]:
    """The rows of each group's table, as `Standing` has them but with the clubs' numbers."""
    counted = _tally((club for clubs in groups.values() for club in clubs), fixtures, points)
    for group, clubs in groups.items():
        rows = sorted((counted[club] for club in sorted(clubs)), key=_rank)
        yield from (_standing(row, group, n, given=False) for n, row in enumerate(rows, 1))


def as_given(
    given: Mapping[int, GivenRow], fixtures: Sequence[Fixture], points: Points
) -> Iterator[Data]:
    """The same for the sheet's rows, by club. The results supply any figures that are left out.

    A table with no places is ranked by points. Level clubs, or all if it has no figures, keep the
    order in which they are listed.
    """
    counted = _tally(given, fixtures, points)
    groups: dict[str, list[tables.Row]] = {}
    for club, listed in given.items():
        row = counted[club]
        if any(getattr(row, c) != listed.figures.get(c, getattr(row, c)) for c in FIGURES):
            row = replace(row, form="")
        for column, figure in listed.figures.items():
            setattr(row, column, figure)
        row.adjustment, row.note = listed.adjustment, listed.note
        earned = points[0] * row.won + points[1] * row.drawn
        row.points = listed.figures.get("points", earned + row.adjustment)
        groups.setdefault(listed.group, []).append(row)
    for group, rows in groups.items():
        if all(given[row.club].place for row in rows):
            rows.sort(key=lambda row: given[row.club].place or 0)
            places = [given[row.club].place or 0 for row in rows]
        else:
            if any(given[row.club].figures for row in rows):
                rows.sort(key=lambda row: -row.points)
            places = list(range(1, len(rows) + 1))
        for row, place in zip(rows, places, strict=True):
            yield _standing(row, group, place, given=True)


def _tally(
    clubs: Iterable[int], fixtures: Sequence[Fixture], points: Points
) -> dict[int, tables.Row]:
    counted = [fixture for fixture in fixtures if not fixture.stage]
    everyone = {*clubs, *(club for fixture in counted for club in fixture.clubs)}
    return {row.club: row for row in tables.tally(everyone, counted, win=points[0], draw=points[1])}


def _rank(row: tables.Row | Standing) -> tuple[int, ...]:
    return -row.points, -row.goal_difference, -row.goals_for, -row.away_goals


def _standing(row: tables.Row, group: str, place: int, *, given: bool) -> Data:
    form = row.form[-FORM_MATCHES:]
    return asdict(row) | {"group": group, "place": place, "given": given, "form": form}


def rework_past_tables(game: Game, settings: BaseSettings) -> None:
    """Put the tables that came from results in order again, by the points of these settings."""
    win, draw = game.rulebook.match_points(settings)
    past = game.standings.filter(given=False, competition__season__lt=first_session(game)[0])
    rows = list(past.order_by("competition_id", "group", "club__number"))
    for row in rows:
        row.points = win * row.won + draw * row.drawn
    for _, table in groupby(rows, lambda row: (row.competition_id, row.group)):
        for place, row in enumerate(sorted(table, key=_rank), 1):
            row.place = place
    Standing.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["id"], update_fields=["points", "place"]
    )
