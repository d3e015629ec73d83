import pytest

from auctions.listings import list_player
from gamemaster.controls import pause
from tests.market import (
    accept,
    bid,
    clear_the_way,
    now,
    offer,
    play,
    play_to_auction,
    set_balance,
    spare,
)
from tests.pages import page_url


@pytest.fixture
def lots(site, game, club, rival):
    pause(game)
    lots = play_to_auction(game)
    clear_the_way(game)
    for each in (club, rival):
        set_balance(each, 1500)
    site.log_in(club.manager)
    return lots


def look_at(site, *pages):
    for page in pages:
        assert site.visit(page).ok
        site.check()


def test_bidding_on_a_phone(site, game, club, rival, lots):
    page, held = site.page, now(game).values()
    site.visit(page_url("bids", game))
    page.get_by_label("Your bid").nth(0).fill("1,200k")
    page.get_by_label("Your bid").nth(1).fill("-4")
    page.get_by_text("to 1,200k").wait_for()
    page.get_by_role("button", name="Send bids").click()
    page.get_by_text("can't be negative").wait_for()
    site.check()
    page.get_by_label("Your bid").nth(1).fill("800")
    page.get_by_role("button", name="Send bids").click()
    page.get_by_text("2 bids sealed").wait_for()
    site.check()
    look_at(site, page_url("auction", game, *held))
    bid(rival, {lots[0].number: 1100, lots[1].number: 900})
    play(game, 2)
    statement = page_url("public:statement", game, club)
    look_at(site, page_url("auction", game, *held), page_url("market", game), statement)


def test_trading_on_a_phone(site, game, club, rival, gm, lots):
    page = site.page
    accept(rival, offer(club, rival))
    list_player(rival, spare(rival, 1).number, 450, "Would take a forward instead")
    wanted = {"players": (spare(club).number,)}
    offer(rival, club, {"cash": 200}, wanted, message="A fair price, I think.")
    look_at(
        site, page_url("trades", game), page_url("transfer_list", game), page_url("trade", game, 2)
    )
    page.get_by_role("link", name="Counter", exact=True).click()
    page.get_by_label("Cash").nth(1).fill("£350K")
    site.check()
    page.get_by_role("button", name="Send the offer").click()
    page.get_by_text("Your offer has been sent").wait_for()
    assert game.offers.get(number=3).partner_gives == "350k"
    look_at(site, page_url("let_go", game, spare(club)))
    page.get_by_role("button", name=game.rulebook.market.LET_GO).click()
    page.get_by_text("has gone to the non-league").wait_for()
    look_at(site, page_url("transfers", game), page_url("trade", game, 1))
    if game.rules == "manager":
        look_at(site, page_url("non_league", game))
    site.log_in(gm)
    look_at(site, *(page_url(f"admin:{name}", game) for name in ("lots", "trades", "fines")))
