"""What the form and the receipt say of orders that may not be played as they were sent."""

import pytest
from django.utils import timezone

from auctions.moves import edit_state
from auctions.state import load_state
from gamemaster.controls import advance
from matches.absence import give_notice
from messaging.outbox import send_due
from tests.order_forms import Tab

UNDRAWN = "You may still be given a match"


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


@pytest.mark.parametrize("rules", ["manager"])
def test_orders_sent_ahead_of_a_cup_draw_warn_until_notice_is_given(game, club):
    session = load_state(game).plan.league_cup_knockouts[-1]
    tab = Tab(club, session=session)
    assert f"{UNDRAWN} in the League Cup" in tab.html
    tab.send()
    assert "give notice of absence" in tab.html
    give_notice(club, *game.open_session.key, [session], by=club.manager, arrived=timezone.now())
    assert UNDRAWN not in tab.open().html


@pytest.mark.parametrize("rules", ["mswl"])
def test_only_a_session_with_no_match_yet_can_bring_an_mswl_club_an_nmr(club):
    assert UNDRAWN not in Tab(club, session=10).html
    assert UNDRAWN in Tab(club, session=11).html
