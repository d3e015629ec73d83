"""Projections as pages show them: a table's columns, and the tiles on a club's page."""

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

PrizeChances = Mapping[Prize, float]
NOTABLE_MOVE = 0.05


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
    found: dict[int, dict[int, tuple[PrizeChances, PrizeChances]]] = {}
    for division, club, change, *figures in rows.order_by().values_list(
        "competition", "club", "change", *PRIZES
    ):
        chances = {
            prize: each for prize, each in zip(PRIZES, figures, strict=True) if each is not None
        }
        found.setdefault(division, {})[club] = chances, change
    return [
        projected_table(table, found[table.competition.pk])
        if table.competition.pk in found
        else table
        for table in tables
    ]


def projected_table(
    table: Table, clubs: Mapping[int, tuple[PrizeChances, PrizeChances]]
) -> ProjectedTable:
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
        if verdict := _verdict(chances):
            projected.verdicts[club] = verdict
    return projected


def _verdict(chances: PrizeChances) -> SafeString | None:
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
