import re

import pytest

from clubs.models import Club
from tests.game_history import GameHistory
from tests.games import play_season
from tests.pages import Page, page_url


@pytest.fixture
def past(game):
    return GameHistory(game)


def read(client, club, name="public:club"):
    return Page(client.get(page_url(name, club.game, club)))


def test_the_list_goes_by_division_and_keeps_clubs_that_have_left(client, game, past):
    Club.objects.filter(pk=past.birch.pk).update(active=False)
    text = Page(client.get(page_url("public:clubs", game))).text
    boss = r"[^()]+ \(computer\)"
    assert re.search(f"Division 1 Ash {boss} Cedar {boss} Dale {boss}", text)
    assert "Former clubs Birch Has left the game" in text


def test_results_and_form_are_from_the_clubs_own_side(client, past):
    past.result(past.ash, 2, 0, past.birch, 1)
    past.result(past.cedar, 3, 1, past.ash, 2)
    shootout = {"home_shootout": 2, "away_shootout": 4, "neutral": True}
    past.result(past.dale, 1, 1, past.ash, 3, past.cup, **shootout)
    past.result(past.birch, 9, 0, past.cedar, 3)
    text = read(client, past.ash).text
    assert "Form W L D" in text
    assert (
        "Latest results Dale (N) Old Cup, session 3, won on penalties 1–1 D "
        "Cedar (A) Division 1, session 2 1–3 L Birch (H) Division 1, session 1 2–0 W"
    ) in text
    assert "lost on penalties" in read(client, past.dale).text


def test_the_last_ten_results_and_next_five_fixtures_are_shown(client, past):
    played = [past.result(past.ash, 1, 0, past.birch, session) for session in range(1, 13)]
    coming = [past.fixture(past.birch, past.ash, session) for session in range(13, 20)]
    links = [link for link in read(client, past.ash).links if "/matches/" in link]
    assert links == [each.get_absolute_url() for each in coming[:5] + played[:1:-1]]


def test_the_squad_counts_this_seasons_competitive_matches_for_this_club(client, past):
    pike = past.player(past.ash, "Pike")
    past.played(pike, past.result(past.birch, 5, 0, past.ash, 1), club=past.birch, goals=5)
    past.played(pike, past.result(past.ash, 2, 0, past.birch, 2), goals=2)
    past.played(pike, past.result(past.ash, 1, 0, past.cedar, 3, past.cup), goals=1)
    past.played(pike, past.result(past.ash, 4, 0, past.dale, 4, past.friendly), goals=4)
    row = read(client, past.ash).html.partition(">Pike<")[2].partition("</tr>")[0]
    assert row.strip().endswith('>2</td><td class="num">3</td>')


@pytest.mark.parametrize("rules", ["mswl"])
def test_an_mswl_squad_has_roman_ages_fitness_and_backroom_boys(client, past):
    state = {"fitness": -2, "progress": 0, "coached": 1, "dps": 14, "ban": 1}
    past.player(past.ash, "Pike", position="Mf", age=4, skill=9, detail=state)
    past.player(past.ash, "Sponge", 0, status="staff", position="Physio", age=2)
    past.ash.accounts.update_or_create(game=past.game, currency="GPP", defaults={"balance": 7})
    text = read(client, past.ash).text
    assert "Pike Banned 1 Mf IV 9 -2 1 14 0 0" in text
    assert "Backroom boys Sponge Physio, age II" in text
    assert "GPPs 7" in text
    assert "Morale" not in text


@pytest.mark.parametrize("rules", ["manager"])
def test_a_manager_club_has_endurance_morale_otf_and_rivals(client, past):
    state = {"endurance": 62, "points_used": 3, "dps": 8, "ability": "big-match-player"}
    pike = past.player(past.ash, "Pike", position="MA", age=4, skill=19)
    pike.detail |= state
    pike.save()
    past.ash.detail |= {"morale": 0.625001, "otf": 12, "captain": pike.number}
    past.ash.detail["rivals"] = [past.dale.number]
    past.ash.save()
    past.ash.accounts.filter(currency="k").update(balance=1234)
    page = read(client, past.ash)
    assert "Pike Captain Big Match Player MA 4 19 62 3 8 0 0" in page.text
    for words in ("Morale 0.63", "OTF 12", "Rivals Dale", "Cash 1,234k"):
        assert words in page.text
    assert page_url("public:statement", past.game, past.ash) in page.links


def test_the_cabinet_counts_the_clubs_titles_but_not_its_players(client, past):
    past.honour("Old Cup winners", past.ash, season=1)
    past.honour("Old Cup winners", past.ash, season=3)
    past.honour("Golden Boot", past.ash, player=past.player(past.ash, "Pike"))
    text = read(client, past.ash).text
    assert "Honours Old Cup winners Seasons 1, 3 2" in text
    assert "Golden Boot" not in text
    assert "Golden Boot: Pike" in read(client, past.ash, "public:history").text


def test_the_history_says_how_far_each_cup_run_went(client, past):
    past.result(past.ash, 1, 0, past.cedar, 1, past.cup, round="Semi-final", stage=1)
    past.result(past.ash, 1, 0, past.birch, 2, past.cup, round="Final", stage=2)
    past.honour("Old Cup winners", past.ash, competition="old-cup")
    ends = {past.ash: "Winners", past.birch: "Runners-up", past.cedar: "Semi-final, lost to Ash"}
    for club, finish in ends.items():
        assert f"Old Cup {finish}" in read(client, club, "public:history").text


def test_a_finished_season_shows_the_final_table(client, game):
    play_season(game)
    champions = game.honours.get(title="Division 1 champions").club
    matches = champions.home_fixtures.filter(season=1, competition__kind="division").count() * 2
    assert f"1 · Division 1 1st {matches} " in read(client, champions).text
    assert "points 1st" in read(client, champions, "public:history").text


def test_an_unknown_club_is_not_found(client, game):
    assert client.get(page_url("public:club", game, 999)).status_code == 404
