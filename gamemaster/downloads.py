"""A game's CSV downloads."""

import csv
from collections.abc import Callable, Iterator, Sequence
from io import StringIO

from engine.row_refs import BASIC_COLUMNS, REF, row_ref
from leagues.documents import Data
from leagues.models import Game
from leagues.seasons import season_numbers
from matches.standings import standings
from players.models import Player

Rows = Iterator[Sequence[object]]

# Each heading, and the field of a fixture that is under it.
RESULT_COLUMNS = {
    "season": "season",
    "session": "session",
    "competition": "competition__name",
    "round": "round",
    "home": "home__name",
    "away": "away__name",
    **{name: name for name in ("home_goals", "away_goals", "home_shootout", "away_shootout")},
}


def _results(game: Game) -> Rows:
    yield *RESULT_COLUMNS, "note"
    played = game.fixtures.exclude(home_goals=None)
    for *cells, award in played.values_list(*RESULT_COLUMNS.values(), "award"):
        yield *cells, _award_in_words(award) if award else ""


def _award_in_words(award: Data) -> str:
    score = "{home_goals}–{away_goals}".format_map(award["played"])
    return f"Awarded by the GM. It ended {score}. Reason: {award['reason']}"


def table_rows(game: Game) -> Rows:
    figures = ("played", "won", "drawn", "lost", "goals_for", "goals_against", "points")
    yield "season", "competition", "place", "club", *figures, "group", "adjustment", "note"
    for season in reversed(season_numbers(game)):
        for row in standings(game.competitions.filter(season=season)):
            values = (getattr(row, figure) for figure in figures)
            place = season, row.competition.name, row.place, row.club.name
            yield *place, *values, row.group, row.adjustment, row.note


def _squads(game: Game) -> Rows:
    yield *BASIC_COLUMNS, "division", "league", REF
    players = game.players.filter(status=Player.Status.PLAYER).order_by("club__number", "number")
    for number, club, name, position, age, skill, division, league in players.values_list(
        "number", "club__name", "name", "position", "age", "skill", "club__division", "club__league"
    ):
        cells = club, name, position, game.rulebook.age_label(age), skill
        ref = row_ref(number, dict(zip(BASIC_COLUMNS, cells, strict=True)))
        yield *cells, division, league, ref


def _ledger(game: Game) -> Rows:
    yield "season", "session", "club", "currency", "amount", "balance", "reason", "debt_change"
    yield from game.entries.values_list(
        "season", "session", "club__name", "currency", "amount", "balance", "reason", "debt_change"
    )


DOWNLOADS: dict[str, Callable[[Game], Rows]] = {
    "results": _results,
    "tables": table_rows,
    "squads": _squads,
    "ledger": _ledger,
}


def _as_text(cell: object) -> object:
    """A spreadsheet would treat a name such as =1+1 as a formula, so add an apostrophe first."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def download(game: Game, name: str) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        map(_as_text, row) for row in DOWNLOADS[name](game)
    )
    return text.getvalue()
