"""The GM rearranges a match and enters a club's orders, by the pages' own buttons."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from community.subjects import match_key


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_gm_moves_a_match_and_orders_for_a_computer_club(site, game, gm, fixture):
    page, rulings = site.page, reverse("admin:rulings", args=[game.slug])
    other = game.fixtures.filter(session=fixture.session).exclude(pk=fixture.pk)[0]
    site.log_in(gm)
    site.visit(rulings)
    page.get_by_role("link", name="Move a league match").click()
    site.check()
    page.get_by_label("Match", exact=True).select_option(match_key(fixture))
    page.get_by_label("Move it to").select_option(str(fixture.session + 1))
    page.get_by_label("Reason").fill("Snow")
    page.get_by_role("button", name="Move the match").click()
    expect(page.locator(".entry")).to_contain_text(f"to session {fixture.session + 1}")

    page.get_by_role("link", name="Orders and absences").click()
    site.check()
    page.get_by_role("link", name=f"Enter orders for {other.home}").click()
    page.get_by_role("button", name="Pick every side for me").click()
    expect(page.locator("#state")).to_contain_text("Draft")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#refusal")).to_contain_text("Give a reason")
    page.get_by_label("Reason").fill("A newcomer's first try")
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Send orders").click()
    page.get_by_role("link", name="Back to the rulings").click()
    expect(page.locator(".entry").first).to_contain_text("A newcomer's first try")
