"""Projections as pages show them: columns of a table, tiles and charts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from analysis.models import Projection
from clubs.models import Club
from engine.analysis.races import PRIZES, Prize
from leagues.models import Game
from matches.standings import Table
from web.common.charts import LineChart, Series

Chances = Mapping[Prize, float]
NOTABLE_MOVE = 0.05
IN_THE_RUNNING = 0.15  # A chart leaves out a club whose chance was never this high.
MIN_LINES = 3


class Heading(NamedTuple):
    prize: Prize
    short: str
    name: str


HEADINGS = {
    each.prize: each
    for each in (
        Heading("first", "1st", "First place"),
        Heading("promotion", "Prom", "Promotion"),
        Heading("play_off", "P-off", "A play-off"),
        Heading("relegation", "Rel", "Relegation"),
    )
}
# What a club is called once a chance is certain, and its badge's colour. The first that fits wins.
VERDICTS: dict[Prize, tuple[str, str]] = {
    "first": ("Champions", "warning"),
    "promotion": ("Promoted", "success"),
    "relegation": ("Down", "error"),
}


@dataclass
class ProjectedTable(Table):
    """Its cells are drawn here, because a template's loop would slow the tables page."""

    headings: list[Heading] = field(default_factory=list)
    cells: dict[int, SafeString] = field(default_factory=dict)  # By club id.
    verdicts: dict[int, SafeString] = field(default_factory=dict)


def percent(chance: float) -> str:
    """Rounding never makes a chance look certain or impossible."""
    if chance in (0, 1):
        return "Certain" if chance else "None"
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def with_chances(game: Game, tables: Iterable[Table]) -> list[Table]:
    """A division's table stays plain until the latest session's projections are ready."""
    tables = list(tables)
    rows = Projection.objects.filter(
        game=game, turn=game.turn, competition__in=[table.competition.pk for table in tables]
    )
    found: dict[int, dict[int, tuple[Chances, Chances]]] = {}
    for division, club, change, *figures in rows.order_by().values_list(
        "competition", "club", "change", *PRIZES
    ):
        chances = {
            prize: each for prize, each in zip(PRIZES, figures, strict=True) if each is not None
        }
        found.setdefault(division, {})[club] = chances, change
    return [
        _projected(table, found[table.competition.pk]) if table.competition.pk in found else table
        for table in tables
    ]


def _projected(table: Table, clubs: Mapping[int, tuple[Chances, Chances]]) -> ProjectedTable:
    projected = ProjectedTable(**vars(table))
    for club, (chances, change) in clubs.items():
        projected.headings = [HEADINGS[prize] for prize in chances]
        cells = (
            _cell(
                percent(chance), round(100 * chance), _trend(change.get(prize, 0)), len(chances) - n
            )
            for n, (prize, chance) in enumerate(chances.items())
        )
        projected.cells[club] = mark_safe("".join(cells))
        if verdict := verdict_of(chances):
            projected.verdicts[club] = verdict
    return projected


def verdict_of(chances: Chances) -> SafeString | None:
    for prize, (word, colour) in VERDICTS.items():
        if chances.get(prize) == 1:
            return format_html('<span class="badge {}">{}</span>', colour, word)
    return None


def _trend(change: float) -> str:
    return " rose" if change >= NOTABLE_MOVE else " fell" if change <= -NOTABLE_MOVE else ""


@lru_cache(maxsize=2000)
def _cell(text: str, order: int, trend: str, from_right: int) -> SafeString:
    if sign := {"Certain": "✓", "None": "–"}.get(text):
        hidden = '<span aria-hidden="true">{}</span><span class="visually-hidden">{}</span>'
        text, trend = format_html(hidden, sign, text), ""
    cell = '<td class="num chance c{}{}" data-sort="{}">{}</td>'
    return format_html(cell, from_right, trend, order, text)


def club_chances(club: Club) -> list[tuple[str, str]]:
    """The name and figure of each chance that the club still has."""
    row = club.projections.filter(game=club.game, turn=club.game.turn).order_by()[:1]
    return [
        (HEADINGS[prize].name, percent(chance))
        for figures in row.values_list(*PRIZES)
        for prize, chance in zip(PRIZES, figures, strict=True)
        if chance
    ]


def division_chances(
    game: Game, table: Table, wanted: str | None, own: Club | None
) -> dict[str, object]:
    """The table, and once the chances have moved, a chart of the clubs that were in the running."""
    rows = list(table.competition.projections.all())
    latest = {row.club_id: (row.chances, row.change) for row in rows if row.turn == game.turn}
    context: dict[str, object] = {"tables": [_projected(table, latest)]}
    steps, labels = _steps(game, table.competition.season, rows)
    if len(steps) < 2:
        return context
    headings = [HEADINGS[prize] for prize in next(iter(steps[0].values()))]
    shown = next((each for each in headings if each.prize == wanted), headings[0])
    lines = {
        row.club: [step[row.club_id].get(shown.prize, 0) for step in steps] for row in table.rows
    }
    peaks = sorted(map(max, lines.values()), reverse=True)
    least = min(IN_THE_RUNNING, *peaks[:MIN_LINES])
    series = [
        _series(club.name, line, bold=club == own)
        for club, line in lines.items()
        if max(line) >= least or club == own
    ]
    chart = _chart(f"{shown.name} in {table.title}: each club's chance", series, labels)
    return context | {"chances_chart": chart, "chances": headings, "chance": shown}


def club_chart(club: Club) -> LineChart | None:
    """For this season. None until the chances have moved."""
    season = club.game.open_session.season
    steps, labels = _steps(club.game, season, club.projections.filter(competition__season=season))
    if len(steps) < 2:
        return None
    series = [
        _series(HEADINGS[prize].name, [step[club.pk].get(prize, 0) for step in steps])
        for prize in steps[0][club.pk]
    ]
    return _chart(f"The chances of {club}", series, labels)


def _steps(
    game: Game, season: int, rows: Iterable[Projection]
) -> tuple[list[dict[int, Chances]], list[str]]:
    """Each club's chances after each session that moved them, and those sessions' numbers."""
    by_turn: dict[int, dict[int, Chances]] = {}
    for row in rows:
        by_turn.setdefault(row.turn, {})[row.club_id] = row.chances
    sessions = game.sessions.filter(season=season)
    numbers = {turn + 1: str(number) for turn, number in sessions.values_list("turn", "number")}
    moved = [turn for turn in by_turn if by_turn[turn] != by_turn.get(turn - 1)]
    return [by_turn[turn] for turn in moved], [numbers.get(turn, "Start") for turn in moved]


def _series(name: str, chances: list[float], *, bold: bool = False) -> Series:
    return Series(name, [(x, 100 * chance) for x, chance in enumerate(chances)], bold)


def _chart(title: str, series: list[Series], labels: list[str]) -> LineChart:
    return LineChart(
        title=f"{title}, session by session",
        series=series,
        x_labels=dict(enumerate(labels)),
        unit="%",
        from_zero=True,
    )
