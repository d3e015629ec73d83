import pytest

from auctions.listings import list_player
from tests.market import accept, now, offer, play, play_to_auction, spare, url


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
    pages = [url(game, name) for name in ("market", "deals", "transfers", "transfer_list")]
    pages += [url(game, "auction", *played), url(game, "auction", *now(game).values())]
    pages += [url(game, "trade", 1), url(game, "trades"), url(game, "bids")]
    pages += [url(game, "public:statement", club), url(game, "let_go", spare(club))]
    pages += [url(game, "trade", pending.number), f"{url(game, 'propose')}?with={rival.number}"]
    for page in pages:
        with django_assert_max_num_queries(22, info=page):
            assert ann.get(page).status_code == 200
