"""The market's forms of more than one step, by their real buttons."""

import pytest
from playwright.sync_api import expect

from auctions.bids import bids_in_force
from gamemaster.controls import pause
from tests.games import send
from tests.market import (
    accept,
    balance,
    clear_the_way,
    offer,
    picked_in,
    play_to_auction,
    set_balance,
    spare,
)
from tests.pages import page_url

one_game = pytest.mark.parametrize("rules", ["mswl"])


@pytest.fixture(autouse=True)
def lots(site, game, club, rival):
    pause(game)
    lots = play_to_auction(game)
    clear_the_way(game)
    for each in (club, rival):
        set_balance(each, 1500)
    site.log_in(club.manager)
    return lots


def press(site, name):
    site.page.get_by_role("button", name=name, exact=True).click()


def follow(site, name):
    site.page.get_by_role("main").get_by_role("link", name=name, exact=True).click()


def sees(site, text):
    expect(site.page.get_by_text(text).first).to_be_in_viewport()


def test_offer_counter_and_accept(site, game, club, rival):
    page, starter = site.page, picked_in(send(club))
    site.visit(page_url("trades", game))
    follow(site, f"Trade {starter}")
    press(site, "Choose terms")
    page.get_by_label("Cash").nth(1).fill("400")
    page.get_by_label("Message").fill("He never misses.")
    press(site, "Send the offer")
    sees(site, "It spoils your orders")
    assert not game.offers.exists()
    press(site, "Send the offer anyway")
    sees(site, "Your offer has been sent")

    site.log_in(rival.manager)
    site.visit(page_url("trades", game))
    follow(site, "Trade 1")
    expect(page.get_by_text("He never misses.")).to_be_visible()
    follow(site, "Counter")
    page.get_by_label("Cash").nth(0).fill("300")
    press(site, "Send the offer")
    if page.get_by_text("Not sent yet").count():  # He may be the captain.
        press(site, "Send the offer anyway")
    sees(site, "Your offer has been sent")

    site.log_in(club.manager)
    site.visit(page_url("trade", game, 2))
    press(site, "Accept")
    sees(site, "The trade is done")
    starter.refresh_from_db()
    assert (starter.club, balance(club), balance(rival)) == (rival, 1800, 1200)


@one_game
def test_decline_and_withdraw(site, game, club, rival):
    offer(rival, club), offer(club, rival)
    site.visit(page_url("trade", game, 1))
    site.page.get_by_label("If you decline").fill("Too slow")
    site.page.keyboard.press("Enter")
    sees(site, "The offer is declined")
    site.visit(page_url("trade", game, 2))
    press(site, "Withdraw the offer")
    sees(site, "The offer is withdrawn")
    assert "Too slow" in game.offers.get(number=1).why


@one_game
def test_the_gm_vetoes_approves_and_reverses_lopsided_trades(site, game, club, rival, gm):
    offer(rival, club, {"cash": 900}, {"cash": 1})
    site.visit(page_url("trade", game, 1))
    press(site, "Accept")
    sees(site, "It now goes to the GM")
    site.check()

    site.log_in(gm)
    site.visit(page_url("admin:console", game))
    follow(site, "Approve or veto")
    sees(site, "This trade is lopsided")
    site.check()
    follow(site, "Veto")
    site.page.get_by_label("Reason").fill("A loan")
    press(site, "Veto the trade")
    sees(site, "has been overruled")

    accept(club, offer(rival, club, {"cash": 800}, {"cash": 1}))
    site.visit(page_url("admin:trades", game))
    press(site, "Approve")
    sees(site, "Trade 2 is done")
    assert balance(club) == 2299
    follow(site, "Reverse")
    site.page.get_by_label("Reason").fill("Second thoughts")
    press(site, "Reverse the trade")
    sees(site, "has been overruled")
    assert sorted(game.offers.values_list("status", flat=True)) == ["reversed", "vetoed"]
    assert balance(club) == 1500


def test_list_unlist_and_let_go(site, game, club):
    player, words = spare(club), game.rulebook.market.LET_GO
    site.visit(page_url("trades", game))
    follow(site, f"List {player}")
    site.page.get_by_label("Asking price").fill("450k")
    press(site, "List him")
    sees(site, "is on the transfer list")
    assert game.listings.get().asking == 450
    follow(site, "Change or remove")
    press(site, "Take him off the list")
    sees(site, "is off the transfer list")

    follow(site, f"{words.split()[0]} {player}")
    follow(site, "Keep him")
    follow(site, f"{words.split()[0]} {player}")
    sees(site, "You would have")
    site.page.get_by_role("button", name=words).dblclick()
    sees(site, "has gone to the non-league")
    expect(site.page.locator(".notice.error")).to_have_count(0)
    assert not club.players.filter(pk=player.pk).exists()


def test_bids_are_mended_changed_and_kept_across_an_expired_login(site, game, club, lots):
    page, last = site.page, len(lots) - 1
    club.manager.set_password("a long password")
    club.manager.save()
    site.log_in(club.manager)
    site.visit(page_url("bids", game))
    page.get_by_label("Your bid").nth(0).fill("1,200k")
    page.get_by_label("Your bid").nth(last).fill("lots")
    press(site, "Send bids")
    sees(site, "is not an amount")
    page.get_by_label("Your bid").nth(last).fill("")
    press(site, "Send bids")
    sees(site, "1 bid sealed")

    site.expire_login()
    page.get_by_label("Your bid").nth(0).fill("1,300")
    sees(site, "Your login has ended")
    assert all("401" in error for error in site.errors)  # From the running total.
    site.errors.clear()
    press(site, "Send bids")
    page.fill("[name=login]", "ann")
    page.fill("[name=password]", "a long password")
    press(site, "Log in")
    press(site, "Send it now")
    sees(site, "1 bid sealed")
    assert [each.amount for each in bids_in_force(game)[club.number]] == [1300]


@one_game
def test_a_fine_beyond_the_balance_and_its_refund(site, game, club, gm):
    page = site.page
    site.log_in(gm)
    site.visit(page_url("admin:fines", game))
    page.get_by_label("Club").select_option(str(club.number))
    page.get_by_label("A fine").check()
    page.get_by_label("Amount").fill("1,700")
    page.get_by_label("Reason").fill("Fielded the mascot")
    press(site, "Enter it in the ledger")
    sees(site, "The club owes 200k")
    site.visit(page_url("public:statement", game, club))
    site.check()
    site.visit(page_url("admin:fines", game))
    page.get_by_role("link", name="Fielded the mascot").click()
    sees(site, "the whole 1,700k")
    site.check()
    press(site, "Refund the fine")
    sees(site, "was refunded 1,700k")
    expect(page.get_by_role("cell", name="Refunded", exact=True)).to_be_visible()
    assert balance(club) == 1500
