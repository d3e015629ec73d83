"""Logging in, signing up, passwords, addresses and the owner's pages, by their real buttons."""

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from clubs.recruitment import invite
from tests.factories import UserFactory

OLD, NEW = "eleven men in boots", "nine tall goalposts"


@pytest.fixture
def rules():
    return "mswl"


@pytest.fixture
def bea(transactional_db):
    return UserFactory(username="bea", password=OLD)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def choose_password(page):
    for box in ("password1", "password2"):
        page.fill(f"[name={box}]", NEW)


def test_a_forgotten_password_is_reset_by_mail(site, bea, mail_server, settings):
    page, settings.SITE_URL = site.page, site.url
    site.visit("/accounts/login/")
    page.get_by_label("Username or email").fill("bea")
    page.get_by_label("Password").fill("wrong")
    press(page, "Log in")
    sees(page, "not correct")
    expect(page.get_by_label("Username or email")).to_have_value("bea")
    follow(page, "Forgot your password?")
    page.get_by_label("Email").fill("bea@example.org")
    press(page, "Send the link")
    sees(page, "a link is on its way")

    page.goto(mail_server.link_to("bea"))
    site.check()
    choose_password(page)
    press(page, "Change password")
    press(page, "Log out")
    site.log_in(bea, NEW)
    page.goto(mail_server.link_to("bea"))
    sees(page, "This link has been used")


def test_a_manager_changes_their_address_and_password(site, bea, mail_server, settings):
    page, settings.SITE_URL = site.page, site.url
    site.log_in(bea, OLD)
    follow(page, "bea")
    page.get_by_label("New address").fill("beatrice@example.org")
    press(page, "Change address")
    sees(page, "not in use yet")
    site.check()
    page.goto(mail_server.link_to("beatrice"))
    press(page, "Use this address")
    sees(page, "Your address is now beatrice@example.org")

    follow(page, "bea")
    follow(page, "Password")
    page.get_by_label("Current password").fill(OLD)
    choose_password(page)
    press(page, "Change Password")
    sees(page, "Password successfully changed")
    bea.refresh_from_db()
    assert bea.email == "beatrice@example.org" and bea.check_password(NEW)


def test_a_refused_sign_up_can_be_mended_and_sent_again(site, game, gm, bea):
    page = site.page
    site.visit(invite(game, None, 1, "", gm).get_absolute_url())
    follow(page, "Create an account")
    page.get_by_label("Username").fill("nina")
    page.get_by_label("Email").fill("bea@example.org")
    choose_password(page)
    press(page, "Create account")
    sees(page, "already registered")
    page.get_by_label("Email").fill("nina@example.org")
    choose_password(page)
    press(page, "Create account")
    sees(page, "Take the job")


def test_the_owner_finds_a_gm_takes_the_role_away_and_issues_a_reset_link(site, game, gm, bea):
    page = site.page
    site.log_in(UserFactory(username="olga", owner=True))
    site.visit("/admin/")
    page.get_by_role("main").get_by_role("link", name="Accounts").click()
    site.check()
    page.get_by_label("Username or email address").fill("GINA")
    press(page, "Find")
    expect(page.get_by_role("rowheader")).to_have_text(["gina"])
    follow(page, "gina")
    page.get_by_label("GM", exact=True).uncheck()
    press(page, "Save")
    sees(page, "gina still runs Mswl")
    site.check()
    page.get_by_label("Mswl").uncheck()
    press(page, "Save")
    sees(page, "The account of gina is saved")
    assert not User.objects.get(username="gina").is_staff

    follow(page, "bea")
    follow(page, "Issue a reset link")
    press(page, "Issue the link")
    link = page.get_by_label("Reset link").input_value()
    page.context.clear_cookies()
    page.goto(link)
    choose_password(page)
    press(page, "Change password")
    sees(page, "You are logged in as bea")
