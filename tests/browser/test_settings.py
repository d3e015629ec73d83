"""The Settings page, and what it leads to: mail and the API's docs."""

import pytest
from django.urls import reverse

from gamemaster.controls import advance
from messaging.outbox import send_due
from tests.games import send
from tests.mail_server import part


@pytest.fixture
def rules():
    return "manager"


def test_a_token_from_the_settings_page_works_in_the_apis_docs(site, club):
    page = site.page
    site.log_in(club.manager)
    site.visit(reverse("desk:desk", args=[club.game.slug]))
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Receipts for orders").uncheck()
    page.get_by_role("button", name="Save").click()
    assert not page.get_by_label("Receipts for orders").is_checked()
    page.get_by_role("button", name="Make a token").click()
    secret = page.locator(".notice .to-copy").inner_text()
    site.check()

    page.get_by_role("link", name="About the API").click()
    page.get_by_role("button", name="Authorize").first.click()
    page.get_by_role("textbox").fill(secret)
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close").last.click()
    call = page.locator("[id$=-getMe]")
    call.locator(".opblock-summary-control").click()
    call.get_by_role("button", name="Try it out").click()
    call.get_by_placeholder("slug").fill(club.game.slug)
    call.get_by_role("button", name="Execute").click()
    call.locator(".live-responses-table").get_by_text(club.name).first.wait_for()
    site.phone()
    site.assert_no_overflow()


def test_mail_fits_a_phone_and_its_link_unsubscribes(site, club, gm, mail_server, settings):
    settings.SITE_URL, game = site.url, club.game
    send(club)
    advance(game)
    send_due()
    assert len(mail_server.received) == 2
    for message in mail_server.received:
        site.page.set_content(part(message, "html"))
        site.check()
    site.page.get_by_role("link", name="Unsubscribe").click()
    site.page.get_by_role("button", name="Unsubscribe").click()
    site.check()
    assert game.subscriptions.get().off == ["report"]

    send(club)
    mail_server.close()
    send_due()
    site.log_in(gm)
    site.visit(reverse("admin:outbox", args=[game.slug]))
    site.check()
