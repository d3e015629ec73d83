import pytest
from django.utils import timezone

from auctions import listings, releases
from clubs.models import Club
from engine.problems import Refused
from gamemaster.seats import dismiss
from tests.market import bid, now, offer, spare

REQUESTS = {
    "bid": lambda club, rival: bid(club, {}),
    "offer": offer,
    "advert": lambda club, rival: listings.list_player(club, spare(club).number),
    "move": lambda club, rival: releases.let_go(
        club, *now(club.game).values(), spare(club).number, arrived=timezone.now()
    ),
}


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize("kind", REQUESTS)
def test_a_request_under_way_when_its_manager_is_dismissed_is_refused(game, club, rival, gm, kind):
    dismiss(game.clubs.get(pk=club.pk), club.manager_id, Club.Seat.COMPUTER, "Gone", gm)
    with pytest.raises(Refused, match="You no longer manage"):
        REQUESTS[kind](club, rival)
