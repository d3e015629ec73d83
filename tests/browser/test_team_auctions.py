from django.urls import reverse
from playwright.sync_api import expect

from gamemaster.controls import pause
from tests import market
from tests.web.mswl.test_optional_market import player, rules  # noqa: F401


def test_a_player_is_put_up_withdrawn_and_sold_on_a_phone(site, game, club, rival, player):  # noqa: F811
    pause(game)
    page = site.page
    site.log_in(club.manager)
    site.visit(reverse("desk:staffroom", args=[game.slug]))
    site.phone()
    card = page.locator("#auction")

    def put_up(reserve):
        card.get_by_label("Player").select_option(str(player.number))
        card.get_by_label("Reserve").fill(reserve)
        card.get_by_role("button", name="Put him up").click()

    put_up("900")
    expect(card.locator(".errorlist")).to_contain_text("Give a reserve from 1k to 299k")
    put_up("250")
    site.confirm(card.get_by_role("button", name="Withdraw"))
    page.get_by_text("is out of the auction").wait_for()
    put_up("200k")
    site.check()
    page.context.clear_cookies()
    site.log_in(rival.manager)
    site.visit(reverse("desk:bids", args=[game.slug]))
    page.get_by_role("region", name=player.name).get_by_label("Your bid").fill("400")
    page.get_by_role("button", name="Send bids").click()
    page.get_by_text("would be lopsided").wait_for()
    site.check()
    market.play(game)
    assert game.players.get(number=player.number).club == rival
