"""The clubs that the Trades page offers to trade with."""

import pytest

from auctions.moves import edit_state
from tests.market import page_text
from tests.pages import client_for, page_url

pytestmark = [pytest.mark.usefixtures("traders"), pytest.mark.parametrize("rules", ["manager"])]


def test_a_rival_is_left_out_of_the_menu_whichever_club_declared_it(game, club, rival):
    with edit_state(game) as state:
        state.clubs[club.number].rivals = [rival.number]
    for own, other in ((club, rival), (rival, club)):
        page = client_for(own.manager).get(page_url("trades", game))
        assert other not in page.context["partners"]
        assert f"you can make no offer to {other}." in page_text(page)
