import pytest

from auctions.moves import edit_state
from tests.games import send
from tests.market import balance, now, offer, page_text, picked_in, play, spare
from tests.pages import page_url

pytestmark = pytest.mark.usefixtures("traders")


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_sale_brings_the_servers_price_once(game, club, ann, client):
    player = spare(club)
    with edit_state(game) as state:
        sold = state.clubs[club.number].player(player.number)
        sold.age, sold.skill = 2, 10  # (7 - 2) x (10 - 2) x 10k
    page = page_url("let_go", game, player)
    assert "the club will get 400k" in page_text(ann.get(page))
    ann.post(page, now(game) | {"price": 9999})
    assert "is not at" in page_text(ann.post(page, now(game), follow=True))
    assert balance(club) == 1400
    assert client.get(page_url("non_league", game)).status_code == 404


@pytest.mark.parametrize("rules", ["mswl"])
def test_nobody_is_sold_after_the_transfer_deadline(game, club, ann):
    play(game, 8)
    player = spare(club)
    assert "transfer deadline" in page_text(ann.post(page_url("let_go", game, player), now(game)))
    assert club.players.filter(pk=player.pk).exists()


@pytest.mark.parametrize("rules", ["manager"])
def test_a_released_player_joins_the_pool_until_the_roster_is_21(game, club, ann, client):
    first = spare(club)
    for _ in range(3):
        response = ann.post(page_url("let_go", game, spare(club)), now(game), follow=True)
    assert "must keep at least 21" in page_text(response)
    assert (club.players.count(), balance(club)) == (21, 1000)
    assert f"{first.name} Released by {club}" in page_text(client.get(page_url("non_league", game)))


def test_another_clubs_player_is_refused(game, rival, ann):
    player = spare(rival)
    assert "is not at" in page_text(
        ann.post(page_url("let_go", game, player), now(game), follow=True)
    )
    assert rival.players.filter(pk=player.pk).exists()


def test_the_confirmation_names_the_orders_and_offers_that_it_spoils(game, club, rival, ann):
    starter = picked_in(send(club))
    offer(club, rival, {"players": (starter.number,)})
    page = page_url("let_go", game, starter)
    text = page_text(ann.get(page))
    assert f"It spoils your orders for session {game.open_session.number}" in text
    assert "Trade 1 will lapse" in text
    assert club.players.filter(pk=starter.pk).exists()
    assert "no longer stand as sent" in page_text(ann.post(page, now(game), follow=True))
    assert game.offers.get().status == "lapsed"
