"""The order form's script, with its requests held back or dropped."""

from urllib.parse import parse_qs

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from matches.orders import read_orders
from tests.browser.conftest import PHONE, Site
from tests.browser.test_orders import change_first_forward, forwards, sent_players, show_match


class Line:
    """Holds the form's requests until they are passed or dropped. Odds go straight through."""

    def __init__(self, site):
        self.site, self.held, self.buttons, self.is_open = site, [], [], False
        site.page.route("**/orders/", self._arrive)

    def _arrive(self, route):
        button = parse_qs(route.request.post_data or "").get("do", ["odds"])[0]
        if not button.startswith("odds"):
            self.buttons.append(button)
            if not self.is_open:
                self.held.append(route)
                return self.site.page.evaluate("window.held = (window.held ?? 0) + 1")
        return route.continue_()

    def next(self):
        self.site.page.wait_for_function("() => window.held > 0 && window.held--")
        return self.held.pop(0)

    def open(self):
        self.is_open = True
        while self.held:
            self.held.pop(0).continue_()


@pytest.fixture
def rules():
    """The script knows no rules, and this game's form has every kind of control."""
    return "manager"


@pytest.fixture
def form_url(game, fixture):
    return reverse("desk:orders", args=[game.slug, 1, fixture.session])


@pytest.fixture
def page(site, club, fixture, form_url):
    site.log_in(club.manager)
    site.visit(form_url)
    show_match(site.page, fixture)
    yield site.page
    site.errors[:] = [error for error in site.errors if "net::ERR_" not in error]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def saved(page):
    expect(page.locator("#orders:not([aria-busy]) #state")).to_have_text("Draft, not sent")


def choose_tactic(page, name):
    page.locator(".panel.current").get_by_role("radio", name=name, exact=True).check()


def tactic(page):
    return page.locator(".panel.current [name$=-tactic]:checked")


def received(page):
    expect(page.locator("h1")).to_have_text("Orders received")


@pytest.mark.parametrize(("choice", "kept"), [("Keep this one", "S"), ("Use the other draft", "P")])
def test_a_phone_left_open_offers_a_choice_of_drafts(
    site, chromium, page, club, fixture, form_url, choice, kept
):
    with chromium.new_context(viewport=PHONE) as context:
        laptop = Site(context.new_page(), site.url)
        laptop.log_in(club.manager)
        laptop.visit(form_url)
        show_match(laptop.page, fixture)
        choose_tactic(laptop.page, "Press")
        saved(laptop.page)
    choose_tactic(page, "Stall")
    expect(button(page, choice)).to_be_in_viewport()
    site.assert_accessible()
    button(page, choice).click()
    saved(page)
    page.reload()
    show_match(page, fixture)
    expect(tactic(page)).to_have_value(kept)
    expect(page.locator("#other-draft")).to_have_count(0)


def test_an_edit_after_a_lost_answer_comes_back_whatever_the_clock_says(site, page, fixture):
    line = Line(site)
    choose_tactic(page, "Press")
    request = line.next()
    request.fetch()  # The server saves it, and the answer never comes.
    request.abort()
    expect(page.locator("#state")).to_contain_text("No signal")
    page.clock.set_fixed_time(0)
    change_first_forward(page)
    line.next().abort()
    side = forwards(page)
    page.reload()
    expect(page.locator("#orders")).to_have_attribute("inert", "")
    line.open()
    saved(page)
    show_match(page, fixture)
    assert forwards(page) == side
    expect(tactic(page)).to_have_value("P")


def test_send_waits_for_coach_for_me_however_long_it_takes(site, page, game, club):
    page.clock.install()
    line = Line(site)
    page.locator("[data-tab=session]").click()
    button(page, "Coach for me").click()
    coach = line.next()
    button(page, "Send").click()
    button(page, "Send").click()
    page.clock.run_for(10_000)
    assert line.buttons == ["coach"]
    line.open()
    coach.continue_()
    received(page)
    assert line.buttons == ["coach", "send"]
    assert any(each.coaching for each in read_orders(game, club.orders.get()).lineups.values())


def test_nothing_is_sent_if_the_button_before_send_fails(site, page):
    line = Line(site)
    button(page, "Pick for me").click()
    pick = line.next()
    button(page, "Send").click()
    pick.abort()
    expect(page.locator("#said")).to_contain_text("Nothing was sent")
    assert "send" not in line.buttons


def test_send_does_not_wait_for_a_save_that_hangs(site, page, club, fixture):
    line = Line(site)
    newcomer = change_first_forward(page)
    line.next()
    line.open()
    button(page, "Send").click()
    received(page)
    assert int(newcomer) in sent_players(club, fixture)
    assert page.evaluate("localStorage.length") == 0


def test_a_send_whose_answer_is_lost_can_be_repeated(site, page, club):
    line = Line(site)
    button(page, "Send").click()
    request = line.next()
    request.fetch()
    request.abort()
    expect(page.locator("#said")).to_contain_text("may not have arrived")
    line.open()
    button(page, "Send").click()
    received(page)
    assert club.orders.count() == 1


def test_an_edit_made_while_a_button_is_at_work_keeps_both(site, page, fixture):
    line = Line(site)
    page.locator("[data-tab=session]").click()
    button(page, "Coach for me").click()
    coach = line.next()
    show_match(page, fixture)
    choose_tactic(page, "Press")
    line.open()
    coach.continue_()
    saved(page)
    expect(tactic(page)).to_have_value("P")
    expect(page.locator("[name$=-coaching] option:checked:not([value=''])")).not_to_have_count(0)


def test_two_taps_remove_one_conditional(site, page):
    panel = page.locator(".panel.current")
    panel.get_by_text("Team conditionals").click()
    for row, minute in enumerate(("60", "70", "80"), start=1):
        panel.get_by_label(f"Team conditional {row}, first minute").fill(minute)
        panel.get_by_label(f"Team conditional {row}, tactic").select_option(index=row)
    expect(panel).to_contain_text("From minute 80")
    line = Line(site)
    button(page, "Remove team conditional 1").click()
    remove = line.next()
    for row in (1, 2):
        button(page, f"Remove team conditional {row}").click()
    line.open()
    remove.continue_()
    saved(page)
    assert len(line.buttons) == 1
    expect(panel.get_by_label("Team conditional 1, first minute")).to_have_value("70")
    tactics = panel.locator("[name$=team_conditionals-tactic]")
    assert tactics.evaluate_all("menus => menus.map(menu => menu.selectedIndex)") == [2, 3, 0]


def type_name(page, name):
    panel = page.locator(".panel.current")
    panel.locator("details[id^=lineups]").evaluate("details => details.open = true")
    panel.get_by_label("A name for this line-up").fill(name)


def test_send_sends_while_the_focus_is_in_the_name_box(page, club):
    type_name(page, "Plan B")
    button(page, "Send").evaluate("button => button.click()")  # Safari doesn't focus a button.
    received(page)
    assert not club.saved_lineups.exists()


def test_replacing_deleting_and_discarding_ask_first(site, page, club):
    type_name(page, "Plan B")
    page.keyboard.press("Enter")
    expect(page.locator("#said")).to_have_text("Saved as “Plan B”.")
    choose_tactic(page, "Press")
    type_name(page, "Plan B")
    assert "Plan B" in site.confirm(button(page, "Replace"))
    expect(button(page, "Save")).to_be_visible()
    assert club.saved_lineups.get().data["tactic"] == "P"

    page.locator(".panel.current").get_by_label("Line-up to use").select_option(label="Plan B")
    line = Line(site)
    for name in ("Delete", "Discard this draft"):
        site.confirm(button(page, name), agree=False)
    line.open()
    site.confirm(button(page, "Delete"))
    expect(page.locator("#said")).to_contain_text("has been deleted")
    site.confirm(button(page, "Discard this draft"))
    expect(page.locator("#state")).to_have_text("Not sent")
    assert [each.partition(":")[0] for each in line.buttons] == ["forget", "discard"]


def test_back_from_review_or_a_receipt_is_the_form(page):
    choose_tactic(page, "Press")
    button(page, "Review").click()
    expect(page.locator("h1")).to_have_text("Review your orders")
    page.go_back()
    saved(page)
    button(page, "Review").click()
    button(page, "Send orders").click()
    received(page)
    page.go_back()
    expect(page.locator("#state")).to_have_text("Sent")


def test_send_after_the_login_has_expired_loses_nothing(site, page, club, fixture):
    club.manager.set_password("secret")
    club.manager.save()  # Which ends her logins.
    newcomer = change_first_forward(page)
    expect(page.locator("#state")).to_contain_text("login has ended")
    button(page, "Send").click()
    page.fill("[name=login]", "ann")
    page.fill("[name=password]", "secret")
    button(page, "Log in").click()
    button(page, "Send it now").click()
    received(page)
    assert int(newcomer) in sent_players(club, fixture)
    site.errors[:] = [error for error in site.errors if "status of 401" not in error]


def test_old_odds_are_taken_away_when_a_change_cannot_be_saved(site, page):
    expect(page.locator(".panel.current .glance")).to_contain_text("Win")
    line = Line(site)
    change_first_forward(page)
    line.next().abort()
    expect(page.locator(".panel.current .glance")).to_be_empty()
    expect(page.locator(".chances")).to_have_count(0)


def test_a_long_list_of_errors_leaves_the_send_bar_on_top(page):
    page.locator(".side select").evaluate_all("all => all.forEach(menu => menu.selectedIndex = 1)")
    button(page, "Send").click()
    expect(page.locator("#refusal")).to_be_focused()
    page.evaluate("scrollTo(0, 0)")
    tabs, send = page.locator("#match-tabs").bounding_box(), button(page, "Send").bounding_box()
    covering = """([tabs, send]) => {
        document.getElementById("match-tabs").style.translate = `0 ${send.y - tabs.y}px`;
        return document.elementFromPoint(send.x + 5, send.y + 5).value;
    }"""
    assert page.evaluate(covering, [tabs, send]) == "send"
