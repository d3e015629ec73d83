"""A manager's week in Chromium, for each rule set."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from gamemaster.controls import advance
from matches.orders import read_orders
from tests.browser.conftest import PHONE, Site


@pytest.fixture
def form_url(site, game, club, fixture):
    return reverse("desk:orders", args=[game.slug, 1, fixture.session])


def show_match(page, fixture):
    page.locator(f"[data-tab='{fixture.number}']").click()


def first_forward(page):
    return page.locator(".panel.current .line-fw select").first


def change_first_forward(page):
    """Returns the number of the player who came in."""
    before = first_forward(page).input_value()
    page.locator(".panel.current .line-fw .shirt").first.click()
    page.locator(".picker-list button").first.click()
    expect(first_forward(page)).not_to_have_value(before)
    return first_forward(page).input_value()


def forwards(page):
    menus = page.locator(".panel.current .line-fw select")
    return menus.evaluate_all("menus => menus.map(menu => menu.value)")


def sent_players(club, fixture):
    return list(read_orders(club.game, club.orders.latest("pk")).lineups[fixture.number].players)


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_from_login_through_orders_to_the_report(site, game, club, fixture, size):
    page, resize = site.page, getattr(site, size)

    def check():
        site.assert_no_overflow()
        site.assert_accessible()

    resize()
    page.emulate_media(color_scheme={"phone": "light", "desktop": "dark"}[size])
    club.manager.set_password("secret")
    club.manager.save()
    site.log_in(club.manager, "secret")
    site.visit(game.get_absolute_url())
    page.get_by_role("link", name="My club").click()
    check()
    page.get_by_role("link", name="Line-ups").click()
    show_match(page, fixture)
    newcomer = int(change_first_forward(page))
    expect(page.locator("#state")).to_have_text("Draft, not sent")
    expect(page.locator(".panel.current .odds.fresh")).to_contain_text("Win")
    expect(page.locator(".panel.current .odds-bar")).to_have_css("filter", "none")
    for summary in page.locator(".panel.current summary").all():
        summary.click()
    check()
    page.locator(".panel.current .shirt").first.click()
    check()
    page.keyboard.press("Escape")
    page.locator("[data-tab=session]").click()
    page.get_by_role("button", name="Coach for me").click()
    expect(page.locator("#said")).to_contain_text("chosen for you")
    check()
    page.get_by_role("button", name="Review").click()
    expect(page.locator("h1")).to_have_text("Review your orders")
    check()
    page.get_by_role("button", name="Send orders").click()
    expect(page.locator("h1")).to_have_text("Orders received")
    check()

    advance(game)
    assert fixture.appearances.filter(player__number=newcomer, started=True).exists()
    page.get_by_role("link", name="Back to the desk").click()
    expect(page.get_by_role("heading", name="Your report")).to_be_visible()
    check()
    page.locator(f".score[href*='/matches/{fixture.number}-']").click()
    expect(page.locator("main")).to_contain_text(game.players.get(number=newcomer).name)


def test_a_side_is_picked_by_keyboard_and_survives_a_closed_tab(site, club, fixture, form_url):
    page = site.page
    site.log_in(club.manager)
    site.visit(form_url)
    show_match(page, fixture)
    before, shirt = forwards(page), page.locator(".panel.current .line-fw .shirt").first
    shirt.press("Enter")
    page.locator(".picker-list button").first.press("Enter")
    expect(page.locator("#state")).to_have_text("Draft, not sent")
    expect(shirt).to_be_focused()
    after = forwards(page)
    assert after != before
    page.evaluate("localStorage.clear()")
    site.visit(form_url)
    show_match(page, fixture)
    assert forwards(page) == after


def test_edits_made_with_no_signal_come_back(site, club, fixture, form_url):
    page = site.page
    site.log_in(club.manager)
    site.visit(form_url)
    show_match(page, fixture)
    page.context.set_offline(True)
    newcomer = change_first_forward(page)
    expect(page.locator("#state")).to_contain_text("No signal")
    page.get_by_role("button", name="Send", exact=True).click()
    expect(page.locator("#said")).to_contain_text("nothing was sent")
    context = page.context
    page.close()
    context.set_offline(False)
    site.errors[:] = [error for error in site.errors if "ERR_INTERNET_DISCONNECTED" not in error]
    assert not club.drafts.exists()

    page = context.new_page()
    page.goto(site.url + form_url)
    expect(page.locator("#state")).to_have_text("Draft, not sent")
    page.get_by_role("button", name="Send", exact=True).click()
    expect(page.locator("h1")).to_have_text("Orders received")
    assert int(newcomer) in sent_players(club, fixture)


def test_orders_are_sent_without_javascript(site, chromium, club, fixture, form_url):
    with chromium.new_context(viewport=PHONE, java_script_enabled=False) as context:
        plain = Site(context.new_page(), site.url)
        plain.log_in(club.manager)
        plain.visit(form_url)
        panel = plain.page.locator(f"#tab-{fixture.number}")
        menu = panel.get_by_label("Forward 1")
        newcomer = menu.locator("optgroup option").first.get_attribute("value")
        menu.select_option(newcomer)
        panel.get_by_role("button", name="Work out the odds").click()
        expect(panel.locator(".chances")).to_contain_text("Win")
        plain.page.get_by_role("button", name="Send", exact=True).click()
        expect(plain.page.locator("h1")).to_have_text("Orders received")
    assert int(newcomer) in sent_players(club, fixture)


@pytest.mark.parametrize("rules", ["manager"])
def test_a_conditional_is_built_from_menus_and_read_back(site, club, fixture, form_url):
    page = site.page
    site.log_in(club.manager)
    site.visit(form_url)
    panel = page.locator(".panel.current")
    panel.get_by_text("Team conditionals").click()
    minute = panel.get_by_label("Team conditional 1, first minute")
    minute.press_sequentially("6")
    expect(panel).to_contain_text("Not finished")
    page.keyboard.type("0")
    expect(minute).to_have_value("60")
    panel.get_by_label("Team conditional 1, second test").select_option(label="If behind")
    panel.get_by_label("Team conditional 1, tactic").select_option(label="Play Press")
    expect(panel).to_contain_text("From minute 60, if you are behind, play Press.")
    panel.get_by_role("button", name="Compare the eight tactics").click()
    expect(panel.locator(".odds tbody tr")).to_have_count(8)
    expect(panel.locator(".odds table")).to_be_in_viewport(ratio=0.99)
    site.check()
    panel.get_by_role("button", name="Remove team conditional 1").click()
    expect(panel).not_to_contain_text("play Press.")


def test_the_whole_side_is_above_the_bar_when_a_phone_opens_the_form(site, club, form_url):
    page = site.page
    page.set_viewport_size({"width": 360, "height": 740})
    site.log_in(club.manager)
    site.visit(form_url)
    # A real game has no such notice.
    page.locator(".notice", has_text="This is a test game").evaluate("notice => notice.remove()")
    keeper = page.locator(".panel.current .line-gk .shirt").bounding_box()
    assert keeper["y"] + keeper["height"] <= page.locator("#bar").bounding_box()["y"]


@pytest.mark.parametrize("rules", ["manager"])
def test_the_coaching_tab_leads_to_a_matchs_coaching_menus(site, club, form_url):
    page = site.page
    site.phone()
    site.log_in(club.manager)
    site.visit(form_url)
    page.locator("[data-tab=session]").click()
    page.get_by_role("link", name="Choose").last.click()
    expect(page.locator(".panel.current").get_by_label("Coaching slot 1")).to_be_in_viewport()
