"""Turns a game that is being played into the records from which its league would move in."""

from dataclasses import replace

from engine.inputs import Inputs
from engine.league_records import LeagueRecords, ListedMatch
from engine.mswl import rulebook
from engine.mswl.sheet_rows import sheet_rows
from engine.spreadsheets import Row, Sheet


def sheet(name, rows):
    cells = ({column: str(cell) for column, cell in row.items()} for row in rows)
    return Sheet(name, dict(enumerate(cells, 2)))


def listed(game, fixture):
    return ListedMatch(
        row=None,
        season=game.season,
        competition=game.competition(fixture.competition).name,
        home=game.clubs[fixture.home].name,
        away=game.clubs[fixture.away].name,
        result=fixture.result,
        session=fixture.session,
        round=fixture.round,
    )


def rows(game, wanted=lambda fixture: True, **changes):
    fixtures = sorted(filter(wanted, game.fixtures), key=lambda fixture: fixture.session)
    return [replace(listed(game, fixture), **changes) for fixture in fixtures]


def records(game, matches=None, **changes):
    squads, clubs = sheet_rows(game)
    results = Sheet("results")
    matches = rows(game) if matches is None else matches
    whole = LeagueRecords(
        squads=sheet("squads", squads),
        clubs=sheet("clubs", clubs),
        season=game.season,
        session=game.session.number,
        matches=[replace(each, row=Row(results, line)) for line, each in enumerate(matches, 2)],
    )
    return replace(whole, **changes)


def move(game, matches=None, **changes):
    moved = rulebook.move_in(records(game, matches, **changes), "move")
    assert rulebook.audit(moved) == []
    return moved


def rest_of_season(game):
    """The game at each session from the open one, and last at the start of the next season."""
    games = [game]
    while games[-1].season == game.season:
        games.append(rulebook.resolve(games[-1], Inputs(), str(len(games))))
        assert rulebook.audit(games[-1]) == []
    return games
