"""Getting a club, naming it and leaving it, by the pages' own buttons."""

import pytest
from playwright.sync_api import expect

from clubs import recruitment
from engine.clubs import Shape
from gamemaster.planning import plan_divisions
from tests.factories import UserFactory

pytestmark = pytest.mark.parametrize("rules", ["mswl"])
PASSWORD = "nine tall goalposts"


def test_a_visitor_applies_is_accepted_and_takes_the_club(site, game, gm):
    page = site.page
    site.visit("/games/mswl/jobs/")
    page.get_by_label("Your name").fill("Nina")
    page.get_by_label("Email").fill("nina@example.org")
    site.check()
    page.get_by_role("button", name="Apply").click()
    page.get_by_text("It is with the GM").wait_for()
    bookmark = page.url

    site.log_in(gm)
    site.visit("/admin/games/mswl/")
    page.get_by_role("link", name="Answer").click()
    page.get_by_role("link", name="Accept").click()
    page.get_by_role("button", name="Accept").click()
    page.get_by_text("Send Nina the link").wait_for()

    page.context.clear_cookies()
    page.goto(bookmark)
    page.get_by_role("link", name="Take your club").click()
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Username").fill("nina")
    page.get_by_label("Email").fill("nina@example.org")
    for box in ("password1", "password2"):
        page.fill(f"[name={box}]", PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.get_by_role("button", name="Take the job").click()
    page.get_by_text("Welcome to").wait_for()
    assert game.clubs.filter(manager__username="nina").exists()


def test_a_member_joins_by_a_link_names_the_club_later_and_resigns(site, game, gm, db):
    page, club, other = site.page, *game.clubs.filter(division=1)[:2]
    UserFactory(username="ann", password=PASSWORD)
    site.visit(recruitment.invite(game, club, 1, "", gm).get_absolute_url())
    page.get_by_role("link", name="I have one").click()
    page.fill("[name=login]", "ann")
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("button", name="Take the job").click()

    page.locator("main a[href$='/name-club/']").click()
    page.get_by_label("Club name").fill(other.name)
    page.get_by_label("Stadium").fill("The Meadow")
    page.get_by_role("button", name="Save the names").click()
    expect(page.get_by_text("There is already a club called")).to_be_in_viewport()
    site.check()
    page.get_by_label("Club name").fill("Real Ponteland")
    page.get_by_role("button", name="Save the names").click()
    page.get_by_text("Your club has its new names").wait_for()

    page.get_by_role("link", name="Settings").click()
    page.get_by_role("link", name="Resign").click()
    page.get_by_label("Reason").fill("Moving abroad")
    page.get_by_label("I understand").check()
    site.check()
    page.get_by_role("button", name="Resign").click()
    page.get_by_text("You have resigned").wait_for()
    club.refresh_from_db()
    assert (club.name, club.stadium, club.seat) == ("Real Ponteland", "The Meadow", "vacant")


def test_the_gm_withdraws_a_link_to_a_club_that_is_leaving(site, game, gm):
    page = site.page
    recruitment.invite(game, game.clubs.get(number=1), 1, "Nina", gm)
    plan_divisions(game, Shape(sizes=((4,),), leaving=(1,)), gm)
    site.log_in(gm)
    site.visit("/admin/games/mswl/managers/")
    expect(page.get_by_text("will leave the game")).to_be_visible()
    site.check()
    page.get_by_role("button", name="Withdraw").click()
    page.get_by_text("That link no longer works").wait_for()
