"""Turning orders by reply on and off, by the real buttons."""

import re

import pytest
from django.urls import reverse

from messaging.outbox import send_due
from messaging.replies.switch import setting_of
from tests.mail_server import part


@pytest.fixture
def rules():
    return "manager"


def test_a_manager_turns_it_on_asks_again_and_unsubscribes(site, club, mailbox, mail_server):
    page, card = site.page, site.page.locator("#replies")
    site.log_in(club.manager)
    site.phone()
    site.visit(reverse("desk:settings", args=[club.game.slug]))
    card.get_by_label("Mail me my team").check()
    card.get_by_label("Other addresses").fill("Lee, Ann <Ann@Work.example>; home")
    card.get_by_role("button", name="Save").click()
    assert "“home” is not an email address" in card.inner_text()
    card.get_by_label("Other addresses").fill("Lee, Ann <Ann@Work.example>; ann@home.example,")
    card.get_by_role("button", name="Save").click()
    page.get_by_text("Look in your mail").wait_for()
    assert setting_of(club).addresses == ["ann@work.example", "ann@home.example"]
    site.check()

    send_due()
    card.get_by_role("button", name="Mail my sheet again").click()
    page.wait_for_load_state()
    send_due()
    _, again = mail_server.to("ann")
    site.visit(re.search(r"/unsubscribe/\S+", part(again, "plain"))[0])
    page.get_by_role("button", name="Unsubscribe").click()
    page.get_by_role("link", name="your settings").click()
    assert not card.get_by_label("Mail me my team").is_checked()
    card.get_by_role("link", name="Who could read it?").click()
    assert "which may include your GM" in page.locator("#mail").inner_text()
