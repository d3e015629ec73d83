"""What the form and the receipt say of orders that may not be played as they were sent."""

import pytest

from auctions.moves import edit_state
from gamemaster.controls import advance
from messaging.outbox import send_due
from tests.order_forms import Tab


@pytest.mark.parametrize("rules", ["manager"])
def test_the_receipt_says_how_a_side_with_no_midfield_will_be_adjusted(game, club, fixture):
    tab, number = Tab(club), fixture.number
    tab.set(number, FW=tab.players(number, "FW") + tab.players(number, "MF"), MF="").send()
    assert "at least 2 at MF" in tab.html
    assert "will start at MF, not FW" in tab.html
    assert "notice success" not in tab.html
    advance(game)
    assert "will start at" not in tab.open(tab.response.request["PATH_INFO"]).html


@pytest.mark.parametrize("rules", ["manager"])
def test_the_receipts_mail_says_so_too(club, fixture, mail_server):
    tab, number = Tab(club), fixture.number
    tab.set(number, FW=tab.players(number, "FW") + tab.players(number, "MF"), MF="").send()
    send_due()
    (message,) = mail_server.to("ann")
    for kind in ("plain", "html"):
        assert "will start at MF, not FW" in message.get_body([kind]).get_content()


def test_the_receipt_names_a_starter_who_has_left_since(game, club, fixture):
    tab = Tab(club)
    lost = list(tab.send().lineups[fixture.number].players)[3]
    with edit_state(game) as state:
        state.retire(state.clubs[club.number], state.clubs[club.number].player(lost))
    cautions = tab.open(tab.response.request["PATH_INFO"]).response.context["cautions"]
    assert game.players.get(number=lost).name in str(cautions)
