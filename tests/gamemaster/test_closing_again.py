"""Taking back the reopening of a club's orders."""

import pytest

from community.subjects import match_key
from engine.problems import Refused
from gamemaster.controls import advance
from gamemaster.rulings.fixtures import swap_venue
from gamemaster.rulings.reversal import take_back
from matches.orders import latest_orders
from tests.games import reopen, send, undo_last


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_club_is_not_closed_again_with_orders_for_the_wrong_venue(game, fixture, club):
    key, gm = game.open_session.key, game.gms.get()
    sent = send(club)
    advance(game)
    undo_last(game)
    reopen(club)
    swap_venue(game, key, match_key(fixture), "A flood", gm, with_return=False)
    with pytest.raises(Refused, match="moved or swapped since"):
        take_back(game, key, 1, "A mistake", gm)
    assert latest_orders(club, *key).data != sent.data

    take_back(game, key, 2, "A mistake", gm)
    take_back(game, key, 1, "A mistake", gm)
    assert latest_orders(club, *key) == sent
