"""Saves the results of a run: reports, appearances, tables and honours."""

from collections.abc import Iterator
from dataclasses import fields
from operator import attrgetter

import engine
from clubs.computer_managers import ComputerManagers
from clubs.state import ClubIds
from engine.journal import Journal, Played
from engine.match import reports
from engine.season import tables
from leagues.documents import pack
from leagues.models import Game
from leagues.raw_rows import insert
from matches.models import Appearance, Honour, Match, Standing
from matches.state import competition_ids
from players.state import player_ids

APPEARANCE = [field.name for field in fields(reports.BaseAppearance) if field.name != "name"]
STANDING = [field.name for field in fields(tables.Row) if field.name != "club"]


def record(game: Game, journal: Journal, ids: ClubIds) -> None:
    if journal.played:
        _record_matches(game, journal.played, ids)
    if journal.tables:
        _record_tables(game, journal.tables, ids)
    if journal.honours:
        _record_honours(game, journal, ids)


def _appearances(played: Played) -> Iterator[tuple[int, int, int, reports.BaseAppearance]]:
    """Yield the club, number, skill at kick-off and appearance of each player who took part."""
    sides = played.report.home, played.report.away
    for club, side in zip(played.fixture.clubs, sides, strict=True):
        for appearance in side.appearances:
            yield club, *played.squads[club][appearance.name], appearance


def _record_matches(game: Game, matches: list[Played], ids: ClubIds) -> None:
    rows = game.fixtures.filter(number__in=[played.fixture.number for played in matches])
    fixtures = {
        number: (pk, competition)
        for number, pk, competition in rows.order_by().values_list("number", "pk", "competition")
    }
    Match.objects.bulk_create(
        Match(
            game_id=game.pk,
            turn=game.turn,
            fixture_id=fixtures[played.fixture.number][0],
            engine=engine.NUMBER,
            file=pack(played.match),
            report=pack(played.report),
        )
        for played in matches
    )
    taking_part = [(p.fixture.number, *each) for p in matches for each in _appearances(p)]
    players = player_ids(game, (player for _, _, player, _, _ in taking_part))
    # There are thousands of these. With `bulk_create` they would be a quarter of a run's cost.
    columns = "game_id", "turn", "fixture_id", "competition_id", "club_id", "player_id", "skill"
    figures = attrgetter(*APPEARANCE)
    cells = (
        [game.pk, game.turn, *fixtures[fixture], ids[club], players[player], skill, *figures(each)]
        for fixture, club, player, skill, each in taking_part
    )
    insert(Appearance, [*columns, *APPEARANCE], cells)


def _record_tables(game: Game, written: list[tables.Table], ids: ClubIds) -> None:
    competitions = competition_ids(game, {table.season for table in written})
    latest = {(table.season, table.competition, table.group): table for table in written}
    rows = (
        Standing(
            game_id=game.pk,
            turn=game.turn,
            competition_id=competitions[table.season, table.competition],
            group=table.group,
            place=place,
            club_id=ids[row.club],
            **{name: getattr(row, name) for name in STANDING},
        )
        for table in latest.values()
        for place, row in enumerate(table.rows, 1)
    )
    # A ruling replaces the tables that the last run wrote.
    Standing.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["competition", "turn", "club"],
        update_fields=["group", "place", *STANDING],
    )


def _record_honours(game: Game, journal: Journal, ids: ClubIds) -> None:
    players = player_ids(game, (honour.player for honour in journal.honours if honour.player))
    computers = ComputerManagers(game)
    managers = {
        number: computers.at(number).label if seat == "computer" else name
        for number, seat, name in game.clubs.values_list("number", "seat", "manager__username")
    }
    Honour.objects.bulk_create(
        Honour(
            game_id=game.pk,
            turn=game.turn,
            season=honour.season,
            title=honour.title,
            club_id=ids[honour.club],
            player_id=players[honour.player] if honour.player else None,
            competition=honour.competition,
            manager=managers[honour.club] or "",
        )
        for honour in journal.honours
    )
