import pytest

from auctions.bids import open_lots
from auctions.state import load_state
from gamemaster.controls import advance
from leagues.models import Game
from tests.market import bid, browser_of, url


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_page_that_a_run_overtakes_is_drawn_again(game, club, monkeypatch):
    def load_after_a_run(read_before):
        if read_before.turn == game.turn:
            advance(Game.objects.get())
        return load_state(read_before)

    lot = open_lots(game)[0]
    bid(club, {lot.number: lot.reserve})
    monkeypatch.setattr("web.desk.market.bids.load_state", load_after_a_run)
    page = browser_of(club.manager).get(url(game, "bids"))
    assert page.context["game"].turn == game.turn + 1
