import pytest

from auctions.moves import edit_state
from gamemaster.controls import pause
from tests.market import set_balance
from tests.pages import page_url


@pytest.mark.parametrize("rules", ["mswl"])
def test_haggling_with_the_computer_on_a_phone(site, game, club):
    pause(game)
    set_balance(club, 1500)
    with edit_state(game) as state:
        seller = next(each for each in state.clubs.values() if each.seat == "computer")
        wanted = next(player for player in seller.players if player.position == "Df")
        seller.listed = [wanted.number]
    page = site.page
    site.log_in(club.manager)
    site.phone()
    site.visit(page_url("transfer_list", game))
    page.get_by_role("link", name="Make an offer").click()
    page.get_by_label("Cash").first.fill("1")
    page.get_by_role("button", name="Send the offer").click()
    page.get_by_text("has made you a counter-offer").wait_for()
    site.check()
    page.get_by_role("button", name="Accept").click()
    page.get_by_text("The trade is done").wait_for()
    assert club.players.filter(number=wanted.number).exists()
    site.visit(page_url("trades", game))
    page.get_by_role("button", name="Stop their offers").click()
    page.get_by_text("will make you no more offers").wait_for()
    site.check()
