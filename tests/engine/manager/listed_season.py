"""Writes a game as the sheets that its GM would bring, and moves those in."""

from dataclasses import replace

from engine import moving_in
from engine.league_records import LeagueRecords, ListedMatch
from engine.manager.moving_in import move_in
from engine.manager.sheet_rows import sheet_rows
from engine.spreadsheets import Row, Sheet


def sheet(name, rows):
    cells = ({column: str(cell) for column, cell in row.items()} for row in rows)
    return Sheet(name, dict(enumerate(cells, 2)))


def moved(game, fixtures=None, *, session=None, edit=None, no_sessions=False, no_rounds=False):
    """`fixtures` are the rows of the results sheet, and `edit` changes the other two sheets."""
    squads, clubs = sheet_rows(game)
    if edit:
        edit(squads, clubs)
    names = {each.key: each.name for each in game.competitions}
    results = Sheet("results")
    matches = [
        ListedMatch(
            row=Row(results, line),
            season=game.season,
            competition=names.get(each.competition, each.competition),
            home=game.clubs[each.home].name,
            away=game.clubs[each.away].name,
            result=each.result,
            session=None if no_sessions else each.session,
            round="" if no_rounds else each.round,
        )
        for line, each in enumerate(game.fixtures if fixtures is None else fixtures, 2)
    ]
    records = LeagueRecords(
        squads=sheet("squads", squads), clubs=sheet("clubs", clubs), season=game.season
    )
    session = game.session.number if session is None else session
    return move_in(replace(records, session=session, matches=matches), "moved", game.settings)


def notes(game):
    return " ".join(moving_in.notes(game))
