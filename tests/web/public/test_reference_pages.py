"""What holds for every page about clubs, players and statistics."""

import csv
from io import StringIO

import pytest
from django.db.models import F, Value
from django.db.models.functions import Concat

from engine.inputs import Size
from tests.factories import ClubFactory, GameFactory
from tests.games import play_season
from tests.pages import Page, count_queries, page_url, play_league_match, reference_pages

ODD = "<i>Łódź</i> & 東京 "


def test_a_game_with_no_results_has_every_page(client, game):
    for path in reference_pages(game, game.clubs.all()[0]):
        assert Page(client.get(path)).preview["og:title"] != game.name


def test_names_stay_text(client, game, club):
    play_season(game)
    play_league_match(game)
    game.clubs.update(name=Concat(Value(ODD), F("name")), stadium=ODD, nickname=ODD)
    game.players.update(name=Concat(Value(ODD), F("name")))
    club.refresh_from_db()
    for path in reference_pages(game, club):
        assert "<i>Ł" not in client.get(path).text
    page = Page(client.get(club.get_absolute_url()))
    assert club.name in page.text
    assert page.preview["og:title"] == club.name


@pytest.mark.slow
def test_a_bigger_older_game_takes_no_more_queries(client, game, club, rules):
    big = GameFactory(rules=rules, slug="big", size=Size(divisions=2, clubs=4))
    for each in big.clubs.filter(division=1)[1:]:
        ClubFactory(game=big, number=each.number)
    first = big.clubs.filter(division=1)[0]
    big_club = ClubFactory(game=big, number=first.number, manager=club.manager)
    play_season(big)
    client.force_login(club.manager)
    counts = []
    for each, own in ((game, club), (big, big_club)):
        for _ in range(2):
            play_league_match(each)
        counts.append([count_queries(client, path) for path in reference_pages(each, own)])
    assert counts[0] == counts[1]
    assert max(counts[1]) <= 20


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_download_opens_in_a_spreadsheet_with_its_accents_and_no_formula(client, game):
    first, second = game.players.all()[:2]
    game.players.filter(pk=first.pk).update(name='Zoë "Z", Ångström')
    game.players.filter(pk=second.pk).update(name="=1+1")
    response = client.get(page_url("public:csv", game, "squads"))
    assert response["Content-Disposition"] == 'attachment; filename="mswl-squads.csv"'
    assert response.content.startswith(b"\xef\xbb\xbfclub,name,")
    rows = list(csv.DictReader(StringIO(response.content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows[:2]] == ['Zoë "Z", Ångström', "'=1+1"]


def test_the_index_of_seasons_links_to_every_download(client, game):
    links = Page(client.get(page_url("public:seasons", game))).links
    assert [client.get(link).status_code for link in links if ".csv" in link] == [200] * 4
    assert client.get(page_url("public:csv", game, "orders")).status_code == 404
