"""A league's earlier seasons and careers, from its sheets to its pages."""

import re
from dataclasses import replace
from html import unescape
from io import BytesIO
from urllib.parse import urldefrag, urljoin

import pytest
from django.urls import reverse

from analysis.records.reading import standing
from clubs.seats import appoint
from engine.league_records import LeagueRecords
from engine.problems import Refused, refuse_errors
from engine.spreadsheets import Sheet
from gamemaster.analysing import catch_up
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.downloads import download
from gamemaster.moving_in.career_rows import career_rows
from gamemaster.moving_in.history import history_notes, prepare_history, read_history, save_history
from gamemaster.moving_in.past_tables import rework_past_tables
from gamemaster.moving_in.results import read_results
from gamemaster.newgame import found
from gamemaster.undo import undo
from leagues.models import Game
from matches.careers import careers
from matches.standings import standings
from tests.factories import UserFactory
from tests.pages import words

AYR, BALA, CORK, OLD = "Ayr Café", "Bala Town", "Cork’s Celtic", "Old Boys"
RESULTS = [
    ["season", "competition", "home", "away", "score", "round", "date", "session"],
    [2, "Div 1", AYR, BALA, "1-0", "", "24/03/2019"],
    [2, "Div 1", CORK, AYR, "1-0"],
    [2, "Div 1", AYR, OLD, "0-1"],
    [2, "Div 1", BALA, CORK, "0-0"],
    [2, "First Division", BALA, OLD, "2-2", "Final day"],
    [2, "Div 1", OLD, CORK, "0-3", "Play-off"],
    [2, "Founders' Trophy", AYR, BALA, "1-1 (4-3 pens)", "final"],
    [2, "Founders' Trophy", AYR, OLD, "3-0", "Semi-final"],
    [2, "Founders' Trophy", AYR, CORK, "3-0", "Group A, match 1"],
    [3, "Wessex Combination", AYR, BALA, "2-0", 1, "", 1],
    [3, "Wessex Combination", BALA, CORK, "2-0", 2, "", 2],
    [3, "Wessex Combination", CORK, AYR, "2-0", 3, "", 3],
    [3, "Friendlies", AYR, BALA, "9-0"],
    [4, "Jubilee", AYR, "Bala Twon", "1-0"],
]
TABLES = [
    ["season", "competition", "place", "club", "points"],
    [1, "Division 1", "2nd", AYR],
    [1, "Division 1", "1st", OLD],
    [3, "Wessex Combination", "", AYR, "-3*"],
    [3, "Wessex Combination", "", BALA],
    [3, "Wessex Combination", "", CORK],
]
CAREERS = [
    ["name", "manager", "club", "season", "matches", "goals", "won", "drawn", "lost"],
    ["Long Gone", "", "", "", 400, 250],
    ["José Núñez 105", "", OLD, "", 100, 40],
    ["José Núñez 105", "", AYR, 3, 20, 7],
    ["", "Al", OLD, "", 60, "", 30, 10, 15],
]
HONOURS = [
    ["season", "title", "club", "manager"],
    [1, "Division 1", OLD, "Al"],
    [2, "Division 1 champions", OLD, "al"],
]
EVERYTHING = {"results": RESULTS, "tables": TABLES, "careers": CAREERS, "honours": HONOURS}
THIS_SEASON = [
    [5, "Division 1", AYR, BALA, "2-1", "", "2026-09-05"],
    [5, "Division 1", CORK, "=1+1", "0-0"],
]
mswl = pytest.mark.parametrize("rules", ["mswl"])


def sheet_of(name, rows):
    header, *below = rows or [[]]
    cells = (dict(zip(header, map(str, row), strict=False)) for row in below)
    return Sheet(name, dict(enumerate(cells, 2)))


@pytest.fixture
def arrive(db, rules, squads):
    """Founds a game at season 5 from rows of cells. The preview's notes are the game's `said`."""

    def run(session=None, **rows):
        game = Game(slug=f"old-{Game.objects.count()}", name="Wessex", rules=rules, test_seed="1")
        sheets = {name: sheet_of(name, rows.get(name)) for name in EVERYTHING}
        matches = read_results(sheets["results"], 5)
        history = read_history(sheets, matches, 5, under_way=bool(session))
        refuse_errors(problem for sheet in sheets.values() for problem in sheet.problems())
        records = LeagueRecords(
            squads=sheet_of("squads", squads),
            season=5,
            session=session,
            matches=[match for match in matches if match.season == 5],
        )
        state = game.rulebook.move_in(records, "1")
        save_history(found(game, state), prepare_history(history, state, game.rulebook))
        game.said = " ".join(history_notes(history, state))
        return game

    return run


def table(game, season, kind="division"):
    rows = standings(game.competitions.filter(season=season, kind=kind))
    return [(row.club.name, row.played, row.points) for row in rows]


def page(client, game, name, *args):
    return words(client.get(reverse(f"public:{name}", args=[game.slug, *args])).text)


@mswl
def test_competitions_are_told_apart_and_tables_are_worked_out_unless_given(arrive):
    game = arrive(**EVERYTHING)
    assert list(game.competitions.filter(season__lt=5).values_list("season", "key", "kind")) == [
        (1, "division-1", "division"),
        (2, "division-1", "division"),
        (2, "founders-trophy", "cup"),
        (3, "wessex-combination", "division"),
        (3, "friendlies", "friendly"),
        (4, "jubilee", "cup"),
    ]
    assert table(game, 1) == [(OLD, 0, 0), (AYR, 0, 0)]
    assert table(game, 2) == [(OLD, 2, 4), (CORK, 2, 4), (AYR, 3, 3), (BALA, 3, 2)]
    assert table(game, 2, "cup") == [(AYR, 1, 3), (CORK, 1, 0)]
    assert table(game, 3) == [(BALA, 2, 3), (CORK, 2, 3), (AYR, 2, -3)]
    assert "former clubs: Old Boys, Bala Twon." in game.said
    assert "Is “Bala Twon” a misspelling of “Bala Town”?" in game.said
    assert audit(game).faults == []


@mswl
def test_new_points_reorder_only_the_tables_that_were_worked_out(arrive):
    game = arrive(**EVERYTHING)
    settings = game.rulebook.Settings()
    rework_past_tables(game, with_points(settings, win=3, draw=2))
    assert table(game, 2) == [(OLD, 2, 5), (CORK, 2, 5), (BALA, 3, 4), (AYR, 3, 3)]
    assert table(game, 3) == [(BALA, 2, 3), (CORK, 2, 3), (AYR, 2, -3)]


def with_points(settings, win, draw):
    points = replace(settings.competitions, win_points=win, draw_points=draw)
    return replace(settings, competitions=points)


@mswl
def test_bad_rows_of_tables_and_careers_are_all_listed(arrive):
    tables = [
        ["season", "competition", "club", "played", "won", "drawn", "lost"],
        [1, "Division 1", AYR, 5, 1, 1, 1],
        [1, "Division 1", BALA],
        [1, "Division 1", BALA],
    ]
    people = [*CAREERS, CAREERS[1], ["", "Bo", "", "", 2, "", 3], ["", "", AYR]]
    with pytest.raises(Refused) as caught:
        arrive(tables=tables, careers=people)
    assert [problem.message for problem in caught.value.problems] == [
        "Row 2: The wins, draws and defeats add up to 3, not 5.",
        "Row 4: Bala Town is already in this table, in row 3.",
        "Row 6: This is the same as row 2, so it would count twice.",
        "Row 7: The wins, draws and defeats add up to more than the matches played.",
        "Row 8: The name of the player or manager is missing.",
    ]


def test_history_counts_on_the_pages(arrive, client):
    game = arrive(**EVERYTHING)
    ayr, player = game.clubs.get(name=AYR), game.players.get(name="José Núñez 105")
    old = page(client, game, "match", game.fixtures.get(played_on="2019-03-24"))
    assert "has no report" in old and "Played on 24 March 2019" in old
    coming = game.fixtures.filter(season=5, home=ayr, away__name=BALA).first()
    assert f"{AYR} wins 2 Draws 1 {BALA} wins 0" in page(client, game, "match", coming)
    assert "Founders' Trophy Winners" in page(client, game, "history", ayr)
    assert "Matches 120 Goals 47" in page(client, game, "player", player)
    leaders = page(client, game, "all_time_leaders")
    assert f"1 Long Gone 400 250 2 José Núñez 105 {AYR} 120 47" in leaders
    assert f"1 José Núñez 105 {AYR} 20 7" in page(client, game, "season_leaders", 3)
    assert "Al 60 30 10 15 0 0 50% 2" in page(client, game, "managers")
    assert "champions Old Boys al Season 2 Old Boys Al Season 1" in page(client, game, "honours")
    assert f"{BALA} Top of Wessex Combination" in page(client, game, "seasons")
    assert f"3,Wessex Combination,3,{AYR},2,1,0,1,2,2,-3" in download(game, "tables")


@mswl
def test_a_manager_keeps_their_record_under_a_new_username(arrive, client):
    game, user = arrive(**EVERYTHING), UserFactory(username="albert")
    club = game.clubs.get(name=AYR)
    appoint(club, user)
    club.tenures.update(earlier_name="Al")
    (career,) = (each for each in careers(game) if not each.computer)
    assert (career.name, career.results.played, len(career.honours)) == ("albert", 60, 2)
    assert "albert Al" in page(client, game, "managers")


@mswl
def test_history_is_in_the_api(arrive, client):
    game = arrive(**EVERYTHING)

    def listed(path):
        return client.get(f"/api/v1/games/{game.slug}/{path}").json()["results"]

    best = listed("leaders/")[0]
    assert (best["name"], best["player"], best["club"]) == ("Long Gone", None, None)
    assert [each["score"] for each in listed("leaders/?season=3")] == [7]
    assert "2019-03-24" in [each["played_on"] for each in listed("fixtures/?season=2")]
    assert [each["points"] for each in listed("tables/?season=3")] == [3, 3, -3]
    assert [each["goals"] for each in listed("player-totals/")] == [250, 40, 7]
    assert [each["played"] for each in listed("manager-totals/")] == [60]


@mswl
def test_the_audit_finds_a_lost_report_and_a_changed_past_result(arrive):
    game = arrive(**EVERYTHING)
    advance(game)
    lost = game.matches.first()
    lost.delete()
    game.fixtures.filter(played_on="2019-03-24").update(home_goals=5)
    assert audit(game).faults == [
        f"Division 1, season 2: {AYR}'s row doesn't match its results.",
        f"Division 1, season 2: {BALA}'s row doesn't match its results.",
        f"{lost.fixture} has a score but no report.",
    ]


@pytest.mark.slow
def test_history_outlasts_an_undo_and_an_export(arrive):
    game = arrive(session=4, **EVERYTHING | {"results": RESULTS + THIS_SEASON})

    def records(each):
        dates = list(each.fixtures.exclude(played_on=None).values_list("season", "played_on"))
        return download(each, "results"), download(each, "tables"), career_rows(each), dates

    before = records(game)
    assert [season for season, _ in before[3]] == [2, 5]
    advance(game)
    undo(game, game.last_played.pk)
    assert (records(game), audit(game).faults) == (before, [])
    archive = BytesIO()
    export_game(game, archive)
    assert records(import_game(archive, "copy")) == before


@mswl
def test_careers_move_a_second_time_without_counting_twice(arrive):
    first = arrive(**EVERYTHING)
    advance(first)
    rows = career_rows(first)
    assert sum(row["matches"] for row in rows if row["name"]) == 520 + first.appearances.count()
    second = arrive(careers=[list(rows[0]), *(row.values() for row in rows)])
    # The youths that the first game found are not in the second game's squads.
    blank = {"current_club": ""}
    assert [row | blank for row in career_rows(second)] == [row | blank for row in rows]


@pytest.mark.slow
def test_every_link_of_a_moved_in_game_leads_to_a_page(arrive, client):
    game = arrive(session=4, **EVERYTHING | {"results": RESULTS + THIS_SEASON})
    home = game.get_absolute_url()
    kept = {game.players.get(name="José Núñez 105").get_absolute_url()}
    user = UserFactory()
    game.gms.add(user)
    appoint(game.clubs.get(name=AYR), user)
    client.force_login(user)
    for _ in range(2):  # As a manager and GM on arrival, and as a visitor a session later.
        waiting, seen = [home], {home}
        while waiting:
            address = waiting.pop()
            response = client.get(address, follow=True)
            assert response.status_code == 200, address
            for link in re.findall(r'<a [^>]*href="([^"]+)"', response.text):
                target = urldefrag(urljoin(address, unescape(link))).url
                is_repeat = (
                    re.search("/players/[0-9?]|/statement/.+", target) and target not in kept
                )
                if target.startswith(home) and target not in seen and not is_repeat:
                    seen.add(target)
                    waiting.append(target)
        assert {each.get_absolute_url() for each in game.fixtures.filter(season__lt=5)} < seen
        client.logout()
        advance(game)


def test_the_record_book_has_the_history_that_moved_in(arrive, client):
    game = arrive(**EVERYTHING)
    catch_up(game)
    book = {mark.kind: (mark.holder, mark.value) for mark in standing(game.marks.filter(book=None))}
    assert book["biggest_win"] == (CORK, 3)  # The friendly was won 9-0.
    assert book["career_goals"] == ("Long Gone", 250)
    assert book["player_season_goals"] == (f"José Núñez 105 ({AYR})", 7)
    assert book["trophies"] == (OLD, 2)
    # The order of most of season 2's results is not known, so they make no run.
    assert "unbeaten_run" not in book
    assert not game.notices.filter(topic="Records").exists()
    assert "Long Gone, before the league moved here 250 goals" in page(client, game, "records")
