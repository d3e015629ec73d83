"""A game as a workbook that moves in again. It has only what the public pages show."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import IO

from django.db.models import Q
from xlsxwriter import Workbook

from auctions.state import load_state
from engine.game import AnyGame
from engine.row_refs import REF, row_ref, rows_by_number
from engine.setting_texts import RULES_HEADINGS, rules_rows
from gamemaster.downloads import RESULT_COLUMNS, Rows, table_rows
from gamemaster.moving_in.career_rows import career_rows
from gamemaster.moving_in.columns import KINDS, heading
from gamemaster.moving_in.competitions import competition_rows
from leagues.models import Game
from leagues.snapshots import snapshot

NARROWEST, WIDEST = 7, 60
OPTIONS = {"default_date_format": "yyyy-mm-dd", "constant_memory": True}

Record = Mapping[str, object]


def write_workbook(game: Game, file: IO[bytes]) -> None:
    with snapshot(), Workbook(file, OPTIONS) as workbook:
        game = Game.objects.get(pk=game.pk)
        state = load_state(game)
        rows, clubs = game.rulebook.sheet_rows(state)
        squads = [row | {REF: row_ref(n, row)} for n, row in rows_by_number(state, rows).items()]
        _add_sheet(workbook, "squads", _under_header("squads", squads))
        _add_sheet(workbook, "clubs", _under_header("clubs", _with_kits(game, clubs)))
        _add_sheet(workbook, "honours", _honours(game))
        _add_sheet(workbook, "results", _results(game))
        _add_sheet(workbook, "tables", table_rows(game))
        _add_sheet(workbook, "careers", _under_header("careers", career_rows(game)))
        _add_sheet(workbook, "competitions", _under_header("competitions", competition_rows(state)))
        _add_sheet(workbook, "rules", _rules(game, state))


def _add_sheet(workbook: Workbook, name: str, rows: Rows) -> None:
    sheet = workbook.add_worksheet(name)
    header = [str(column) for column in next(rows)]
    sheet.write_row(0, 0, header, workbook.add_format({"bold": True, "bottom": 1}))
    widths = [max(NARROWEST, len(text)) for text in header]
    for number, row in enumerate(rows, 1):
        for index, cell in enumerate(row):
            if isinstance(cell, str) and cell:
                # `write` would take a name such as =1+1 for a formula.
                sheet.write_string(number, index, cell)
                widths[index] = max(widths[index], len(cell))
            elif isinstance(cell, date):
                sheet.write_datetime(number, index, cell)
                widths[index] = len("2000-01-01")
            elif isinstance(cell, int | float):
                sheet.write_number(number, index, cell)
    for index, width in enumerate(widths):
        sheet.set_column(index, index, min(width, WIDEST) + 2)
    sheet.freeze_panes(1, 0)


def _under_header(kind: str, records: Sequence[Record]) -> Rows:
    columns = list(records[0] if records else KINDS[kind].columns)
    yield [heading(column) for column in columns]
    for record in records:
        yield [record[column] for column in columns]


def _with_kits(game: Game, records: Iterable[Record]) -> list[Record]:
    """The column for addresses is left empty, for the GM to fill in."""
    extras = {
        club.name: {"manager": club.manager.username if club.manager else "", "email": ""}
        | asdict(club.kit)
        for club in game.clubs.filter(active=True).select_related("manager")
    }
    return [{**record, **extras[str(record["club"])]} for record in records]


def _honours(game: Game) -> Rows:
    yield "season", "title", "club", "player", "manager"
    honours = game.honours.select_related("club", "player")
    for honour in honours.defer("club__detail", "player__detail"):
        yield honour.season, honour.title, honour.club.name, honour.player_name, honour.manager


def _results(game: Game) -> Rows:
    """Every result, and the fixtures that are still to come."""
    yield *RESULT_COLUMNS, "date", "extra_time"
    session = game.open_session
    to_come = Q(season=session.season, session__gte=session.number)
    fixtures = game.fixtures.filter(Q(home_goals__isnull=False) | to_come)
    for *cells, extra in fixtures.values_list(*RESULT_COLUMNS.values(), "played_on", "extra_time"):
        yield *cells, "yes" if extra else ""


def _rules(game: Game, state: AnyGame) -> Rows:
    session = game.open_session
    yield RULES_HEADINGS
    yield "rule set", game.rules, game.rulebook.TITLE
    yield "season", str(session.season), "The season that the league is in"
    yield "session", str(session.number), "The next session to be played"
    yield from rules_rows(state.settings)
