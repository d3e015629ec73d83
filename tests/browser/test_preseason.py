import pytest
from playwright.sync_api import expect

from tests.factories import ClubFactory
from tests.pages import page_url
from tests.staffroom import MovePage, engine_club
from web.manager.moves import preseason_orders


@pytest.fixture
def rules():
    return "manager"


@pytest.fixture
def club(game):
    return ClubFactory(game=game, number=1, manager__username="ann")


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def test_two_managers_arrange_a_friendly_and_call_it_off(site, game, club):
    rival, page = ClubFactory(game=game, number=2, manager__username="bob"), site.page

    def open_as(own):
        site.log_in(own.manager)
        site.visit(page_url("manager:friendlies", game))

    def challenge():
        open_as(club)
        page.get_by_label("Opponent").select_option("2")
        press(page, "Send the challenge")
        page.get_by_text(f"Your challenge has gone to the manager of {rival}.").wait_for()

    challenge()
    press(page, "Withdraw")
    page.get_by_text("You have withdrawn the challenge for preseason").wait_for()
    challenge()
    open_as(rival)
    press(page, "Decline")
    page.get_by_text("You have declined the challenge for preseason").wait_for()
    challenge()
    open_as(rival)
    site.check()
    press(page, "Accept")
    call_off = page.get_by_role("button", name="Call off")
    assert f"{club} v {rival}" in site.confirm(call_off, agree=False)
    assert game.fixtures.filter(session=0).exists()
    site.confirm(call_off)
    page.get_by_text("You have no friendly coming up.").wait_for()


def test_both_pages_are_mended_after_the_captain_is_released(site, game, club):
    page = site.page
    MovePage(club, "friendlies").send("challenge", opponent=2)
    site.log_in(club.manager)
    site.visit(page_url("manager:friendlies", game))
    page.get_by_role("link", name="Pick the side").click()
    page.locator("button[value=send]:visible").click()
    page.get_by_text("Orders received").first.wait_for()
    [lineup] = preseason_orders(club, 1)[0].lineups.values()
    captain = max(
        (engine_club(club).player(each.player) for each in lineup.starters), key=lambda p: p.age
    )

    site.visit(page_url("manager:preseason", game))
    page.get_by_label("CPs to buy").select_option("7")
    page.get_by_label("Captain").select_option(str(captain.number))
    press(page, "Save my choices")
    page.get_by_text("Your preseason choices are saved.").wait_for()
    page.get_by_role("link", name="Roster and youths").click()
    page.get_by_role("link", name=f"Release {captain.name}").click()
    warning = page.locator(".notice.warning:has(ul)")
    expect(warning).to_contain_text("It spoils your orders for preseason.")
    expect(warning).to_contain_text(f"{captain.name} starts against {game.clubs.get(number=2)}.")
    expect(warning).to_contain_text(f"{captain.name} is your choice as captain.")
    press(page, "Release")
    page.get_by_text("no longer stand as sent").wait_for()

    site.visit(page_url("desk:desk", game))
    expect(page.get_by_text("Look again")).to_have_count(2)
    page.get_by_role("link", name="Preseason").first.click()
    site.check()
    press(page, "Save my choices")
    page.get_by_text("Mend that line-up on the Orders page").wait_for()
    site.visit(page_url("desk:orders", game, 1, 0))
    page.locator("button[value=send]:visible").click()
    page.get_by_text("Orders received").first.wait_for()
    site.visit(page_url("desk:desk", game))
    expect(page.get_by_text("Look again")).to_have_count(0)
    assert preseason_orders(club, 1)[0].preseason.cps == 7
