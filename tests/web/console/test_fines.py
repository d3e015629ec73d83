import pytest

from auctions.moves import edit_state

pytestmark = pytest.mark.parametrize("rules", ["manager"])


def test_fines_are_listed_by_their_mark_whatever_their_wording(console, game):
    with edit_state(game) as state:
        state.fine(state.clubs[1], 30, "k", "Pitch invasion", ("session", 0))
        state.debit(state.clubs[1], 20, "k", "Fine dining", ("match", 1))
    page = console.get("fines")
    assert f"?refund={game.entries.get(reason='Pitch invasion').pk}" in page
    assert "Fine dining" not in page


def test_what_robin_hood_takes_from_an_award_is_listed_but_not_refundable(console):
    page = console.submit("fines", club=1, kind="award", currency="CP", amount=900, reason="Why")
    assert "Robin Hood" in page
    assert "?refund=" not in page


def test_a_refunded_fines_page_does_not_offer_the_refund_again(console, game):
    console.submit("fines", club=1, kind="fine", currency="k", amount=20, reason="Late")
    address = f"{console.url('fines')}?refund={game.entries.get(fine=True).pk}"
    console.client.post(address)
    page = console.client.get(address, follow=True).text
    assert "already been refunded" in page
    assert "Refund the fine" not in page
