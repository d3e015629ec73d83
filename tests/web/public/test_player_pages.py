import pytest

from players.models import Player
from tests.game_history import GameHistory
from tests.pages import Page, page_url


@pytest.fixture
def past(game):
    return GameHistory(game)


def found(client, game, **filters):
    response = client.get(page_url("public:search", game), filters)
    return [player.name for player in response.context["players"]]


def test_a_career_has_a_row_for_each_season_and_club(client, past):
    pike = past.player(past.ash, "Pike", skill=8)
    later = past.competition("old-cup", "Old Cup", "cup", season=2)
    past.played(pike, past.result(past.birch, 2, 0, past.dale, 1), past.birch, goals=2, yellow=1)
    past.played(pike, past.result(past.ash, 1, 0, past.dale, 2), goals=1, skill=6)
    past.played(pike, past.result(past.ash, 0, 3, past.cedar, 3), red=1, skill=9)
    past.played(pike, past.result(past.ash, 4, 0, past.cedar, 4, past.friendly), goals=4)
    past.played(pike, past.result(past.dale, 1, 3, past.ash, 5, later), goals=3, skill=7)
    Player.objects.filter(pk=pike.pk).update(status="gone", club=None)
    page = Page(client.get(pike.get_absolute_url()))
    assert "1 Birch 1 2 1 0 1 Ash 2 1 0 1 2 Ash 1 3 0 0 Total 4 6 1 1" in page.text
    assert "Dale (A) Old Cup, season 2, session 5 3–1 W" in page.text
    assert "Cedar (H) Sent off Division 1, season 1, session 3 0–3 L" in page.text
    assert "His skill has gone from 5 to 7. His best is 9." in page.html
    assert "Out of the game" in page.text


def test_transfers_and_awards_are_on_his_page(client, game, past):
    pike = past.player(past.ash, "Pike")
    game.transfers.create(
        turn=1, season=1, session=2, kind="auction", player=pike, buyer=past.ash, price=1250
    )
    past.honour("Golden Boot", past.birch, season=3, player=pike)
    text = Page(client.get(pike.get_absolute_url())).text
    assert "Transfers Ash Auction, season 1, session 2 1,250k" in text
    assert "Golden Boot Season 3, with Birch" in text


@pytest.mark.parametrize("trades", [True, False])
def test_a_manager_is_offered_the_move_that_he_can_make(client, game, club, rival, trades):
    game.computer_trades = trades
    game.save(update_fields=["computer_trades"])
    computer = game.clubs.filter(seat="computer")[0]
    client.force_login(club.manager)
    own, theirs, other = (
        Page(client.get(each.players.all()[0].get_absolute_url())).text
        for each in (club, rival, computer)
    )
    assert game.rulebook.market.LET_GO in own
    assert ["Make an offer" in text for text in (own, theirs, other)] == [False, True, trades]


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë Ångqvist", "zoe ANGQ"),
        ("Zoe Angqvist", "  ångqvist   Zoë "),
        ("Łukasz Bjørnqvist", "lukasz bjornq"),
        ("Seán O’Quigg", "o'quigg"),
        ("Jean-Luc Weißq", "jean luc weissq"),
        ("İlkay Işıkq", "ilkay isikq"),
        ("Γιώργος Παππάς", "ΓΙΩΡΓΟΣ"),
        ("山田 太郎", "山田"),
    ],
)
def test_a_name_is_found_whatever_its_accents_and_case(client, game, past, name, typed):
    past.player(past.ash, name)
    assert found(client, game, name=typed) == [name]


def test_punctuation_alone_finds_nobody(client, game):
    assert found(client, game, name="%") == []


def test_filters_combine_and_the_best_come_first(client, game, past):
    same = {"position": past.outfield, "age": 2}
    past.player(past.ash, "Good", 0, **same, skill=40)
    past.player(past.ash, "Best", 1, **same, skill=41)
    past.player(past.ash, "Old", 2, **same | {"age": 3}, skill=42)
    past.player(past.ash, "Keeper", 3, **same | {"position": past.goal}, skill=42)
    past.player(past.birch, "Away", 0, **same, skill=42)
    filters = {"club": past.ash.number, "position": past.outfield, "oldest": 2, "skill": 40}
    assert found(client, game, **filters) == ["Best", "Good"]
    assert found(client, game, skill=42, order="name") == ["Away", "Keeper", "Old"]


def test_those_who_have_left_are_found_only_on_request(client, game, past):
    past.player(past.ash, "Qqgone", status="gone", club_id=None, skill=50)
    assert found(client, game, skill=50) == []
    assert found(client, game, name="qqgone") == found(client, game, status="gone") == ["Qqgone"]


def test_pages_hold_fifty_and_miss_nobody(client, game):
    pages = [found(client, game, page=n) for n in range(1, -(-game.players.count() // 50) + 1)]
    assert len(pages[0]) == 50
    assert sorted(name for page in pages for name in page) == sorted(map(str, game.players.all()))


def test_a_bad_filter_is_named_and_the_rest_is_kept(client, game):
    page = Page(client.get(page_url("public:search", game), {"skill": "lots", "name": "Pike"}))
    assert "Skill from: Enter a whole number." in page.text
    assert 'value="Pike"' in page.html
