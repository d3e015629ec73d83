from playwright.sync_api import expect

from tests.factories import GameFactory, UserFactory
from tests.pages import page_url


def test_a_gm_connects_tests_and_disconnects_a_chat(site, chat_server):
    gm = UserFactory(is_staff=True)
    game, page = GameFactory(gm=gm), site.page
    site.log_in(gm)
    site.visit(page_url("admin:console", game))
    page.get_by_role("link", name="Group chat").click()
    page.get_by_label("Address", exact=True).fill(chat_server.address())
    page.get_by_label("Trades").uncheck()
    page.get_by_role("button", name="Test").click()
    expect(page.get_by_text("Connected to Discord")).to_be_visible()
    expect(page.get_by_label("Trades")).not_to_be_checked()
    expect(page.get_by_label("New address")).to_have_value("")
    site.check()

    page.get_by_role("button", name="Test").click()
    site.confirm(page.get_by_role("button", name="Disconnect"))
    expect(page.get_by_text("has forgotten its address")).to_be_visible()
    assert len(chat_server.new_messages()) == 2
