import pytest

from auctions.listings import list_player
from tests.market import accept, now, offer, play, play_to_auction, spare
from tests.pages import page_url


@pytest.mark.slow
def test_no_page_queries_once_a_row(game, club, rival, traders, ann, django_assert_max_num_queries):
    played = now(game).values()
    play(game)
    play_to_auction(game)
    for amount in range(2, 27):
        accept(rival, offer(club, rival, {"cash": amount}, {"cash": amount - 1}))
        pending = offer(rival, club, {"cash": amount}, {"cash": 1})
    for player in club.players.all():
        list_player(club, player.number)
    pages = [page_url(name, game) for name in ("market", "deals", "transfers", "transfer_list")]
    pages += [page_url("auction", game, *played), page_url("auction", game, *now(game).values())]
    pages += [page_url("trade", game, 1), page_url("trades", game), page_url("bids", game)]
    pages += [page_url("public:statement", game, club), page_url("let_go", game, spare(club))]
    pages += [
        page_url("trade", game, pending.number),
        f"{page_url('propose', game)}?with={rival.number}",
    ]
    for page in pages:
        with django_assert_max_num_queries(22, info=page):
            assert ann.get(page).status_code == 200
