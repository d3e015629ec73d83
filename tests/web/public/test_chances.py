import pytest

from analysis.luck import luck_table
from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from gamemaster.rulings.results import adjust_points
from matches.standings import tables
from tests.pages import Page, page_url
from web.public.matches.projections import percent

pytestmark = [pytest.mark.parametrize("rules", ["mswl"]), pytest.mark.usefixtures("analysed")]


def api(client, game, path):
    return client.get(f"/api/v1/games/{game.slug}/{path}").json()["results"]


def test_the_table_is_plain_until_its_chances_are_ready(client, game):
    def text():
        return Page(client.get(page_url("public:tables", game))).text

    assert all(percent(row.first) in text() for row in game.projections.filter(turn=game.turn))
    advance(game)
    assert "Pts" in text() and "%" not in text()
    assert api(client, game, "projections/") == []


def test_only_a_certain_title_is_called_one(client, game, gm):
    tables = page_url("public:tables", game)
    game.projections.filter(club__number=1).update(first=0.9999)
    text = Page(client.get(tables)).text
    assert ">99%" in text and "Champions" not in text
    adjust_points(game, game.open_session.key, "division-1", 1, 99, "A gift", gm)
    catch_up(game)
    assert f"{game.clubs.get(number=1)} Champions" in Page(client.get(tables)).text


def test_the_luck_table_sets_points_against_expected_points(client, game):
    division = game.competitions.get(key="division-1")
    game.matchoddss.update(home_win=0.5, draw=0.3, away_win=0.2)
    win, draw = game.rulebook.match_points(game.rulebook.Settings())
    for row in luck_table(game, tables(game.competitions.filter(pk=division.pk))[0]):
        at_home = division.fixtures.filter(home=row.club).exclude(home_goals=None).count()
        wins = 0.5 * at_home + 0.2 * (row.played - at_home)
        assert row.expected == pytest.approx(win * wins + draw * 0.3 * row.played)
        assert row.points == row.club.standings.filter(competition=division).last().points
    text = Page(client.get(division.get_absolute_url() + "?chance=nonsense")).text
    assert "Chances, session by session" in text and f"{row.luck:+.1f}" in text


def test_the_api_has_a_row_for_each_club(client, game):
    rows = api(client, game, "projections/")
    assert sorted(row["club"] for row in rows) == [1, 2, 3, 4]
    assert {(row["competition"], row["relegation"]) for row in rows} == {("division-1", None)}
    assert sum(row["first"] for row in rows) == pytest.approx(1, abs=0.001)
    assert api(client, game, "projections/?season=1") == rows
    assert [row["turn"] for row in api(client, game, "projections/?turn=0&club=2")] == [0]


def test_the_pages_and_the_api_have_the_same_records(client, game):
    club = game.clubs.get(number=1)
    for query, page in (
        ("league=true", page_url("public:records", game)),
        ("club=1", page_url("public:club_records", game, club)),
    ):
        rows, text = api(client, game, f"records/?{query}"), Page(client.get(page)).text.lower()
        assert len({row["kind"] for row in rows}) == len(rows) > 3
        assert all(row["title"].lower() in text and row["figure"] in text for row in rows)
