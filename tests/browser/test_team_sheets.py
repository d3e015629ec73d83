"""Pasting a team sheet into the order form, on a phone."""

from django.urls import reverse
from playwright.sync_api import expect

from auctions.team_sheets import current_sheet


def test_a_sheet_is_refused_mended_and_sent(site, game, club, fixture):
    page, sheet = site.page, current_sheet(club, 1, fixture.session)
    keeper = next(line for line in sheet.splitlines() if line.lower().startswith("gk"))
    site.phone()
    site.log_in(club.manager)
    site.visit(reverse("desk:orders", args=[game.slug, 1, fixture.session]))
    page.get_by_text("Paste a team sheet").click()
    box = page.get_by_role("textbox", name="Team sheet")
    box.fill(sheet.replace(keeper, f"{keeper}x"))
    page.get_by_role("button", name="Fill in the form").click()
    expect(page.locator("#paste-faults")).to_contain_text(f"Did you mean {keeper[4:]}")
    site.assert_no_overflow()
    site.assert_accessible()

    box.fill(sheet.lower().replace("end of", "Bids: none\nend of"))
    page.get_by_role("button", name="Fill in the form").click()
    expect(box).to_be_hidden()
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("heading", name="Orders received")).to_be_visible()
    expect(page.locator(".team-sheet pre")).to_contain_text(keeper)
    site.check()
