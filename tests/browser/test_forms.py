"""What every form shares, by the real buttons."""

from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from gamemaster.controls import pause
from tests.market import play_to_auction
from tests.pages import page_url

PASSWORD = "nine tall goalposts"


@pytest.fixture
def rules():
    return "mswl"


@pytest.fixture
def page(site, club):
    club.manager.set_password(PASSWORD)
    club.manager.save()
    site.log_in(club.manager)
    return site.page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def log_in_again(page):
    page.get_by_text("your form will be waiting").wait_for()
    page.fill("[name=login]", "ann")
    page.fill("[name=password]", PASSWORD)
    button(page, "Log in").click()


def test_bids_typed_after_the_login_expired_are_sent_after_logging_in(site, page, game):
    pause(game)
    lots = play_to_auction(game)
    site.visit(page_url("desk:bids", game))
    site.expire_login()
    page.fill(f"[name=amount-{lots[0].number}]", str(lots[0].reserve))
    expect(page.get_by_text("Your login has ended")).to_be_in_viewport()
    site.expect_status(401)
    button(page, "Send bids").click()
    log_in_again(page)
    button(page, "Send it now").click()
    page.get_by_text("1 bid sealed").wait_for()


def test_an_unsent_post_is_shown_and_discarded_only_after_a_yes(site, page, game):
    site.visit(page_url("community:wall", game))
    page.get_by_label("Write on the wall").fill("Second thoughts")
    site.expire_login()
    button(page, "Post").click()
    log_in_again(page)
    page.get_by_text("Second thoughts").wait_for()
    site.check()
    assert "Discard" in site.confirm(button(page, "Discard"), agree=False)
    page.reload()
    site.confirm(button(page, "Discard"))
    page.get_by_label("Write on the wall").wait_for()
    assert not game.posts.exists()


def test_a_double_tap_on_a_slow_line_is_sent_once(site, page, game):
    site.visit(page_url("desk:settings", game))
    posts = []
    page.on("request", lambda request: posts.append(request) if request.method == "POST" else None)
    slow = {"offline": False, "latency": 600, "downloadThroughput": -1, "uploadThroughput": -1}
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    # Playwright's own click would wait for the next page.
    button(page, "Make a token").evaluate("b => { b.click(); setTimeout(() => b.click(), 150); }")
    page.locator(".notice .to-copy").wait_for()
    assert len(posts) == game.tokens.count() == 1


def test_the_first_error_is_brought_into_view(site, page, game, gm):
    site.log_in(gm)
    site.visit(page_url("admin:rule_settings", game))
    box = page.locator("main .field input:visible").last
    box.fill("-999")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".errorlist")).to_be_in_viewport()
    expect(box).to_be_focused()
    assert page.evaluate("scrollY") > 0


def test_back_to_a_preview_posts_nothing_and_has_the_text_for_its_writer(site, page, game, rival):
    site.visit(page_url("community:write", game, "blog"))
    page.get_by_label("Headline").fill("Late night")
    page.get_by_label("Text").fill("Two hours of work")
    button(page, "Preview").click()
    page.get_by_role("heading", name="Late night").wait_for()
    page.wait_for_function("() => history.state")
    site.visit(page_url("community:home", game))
    assert page.go_back().request.method == "GET"
    expect(page.get_by_label("Text")).to_have_value("Two hours of work")
    expect(page.get_by_label("Headline")).to_have_value("Late night")

    site.visit(page_url("community:home", game))
    site.log_in(rival.manager)
    page.go_back()
    expect(page.get_by_label("Text")).to_have_value("")


def test_reloading_the_page_for_a_fault_sends_the_form_again(site, page, game, monkeypatch):
    site.visit(page_url("community:wall", game))
    page.get_by_label("Write on the wall").fill("Still here")
    with monkeypatch.context() as patch:
        patch.setattr("community.posts.publish", Mock(side_effect=ZeroDivisionError))
        button(page, "Post").click()
        button(page, "Send it again").wait_for()
    site.expect_status(500)
    page.wait_for_load_state()
    page.reload()
    assert game.posts.get().body == "Still here"
