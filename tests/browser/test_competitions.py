"""The GM renames a division and adds a cup, by the pages' own buttons."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_gm_renames_a_division_and_adds_a_cup(site, game, gm):
    page = site.page
    site.log_in(gm)
    site.visit(reverse("admin:console", args=[game.slug]))
    page.get_by_role("link", name="Competitions").click()
    page.get_by_role("link", name="Rename Division 1").click()
    page.get_by_label("New name").fill("Premier League")
    page.get_by_label("Reason").fill("Its name since 1998")
    page.get_by_role("button", name="Rename it").click()

    page.get_by_role("link", name="Add a cup").click()
    page.get_by_label("Name").fill("Founders Vase")
    page.get_by_text("Whole divisions").click()
    page.get_by_role("checkbox", name="Premier League").check()
    page.get_by_label("Sessions").fill("3")
    page.get_by_label("Prizes", exact=True).fill("200, 100")
    page.get_by_label("Reason").fill("A tradition")
    page.get_by_role("button", name="Add the cup").click()
    expect(page.locator(".errorlist")).to_contain_text("4 clubs need 2 sessions")
    site.check()
    page.get_by_label("Sessions").fill("3, 6")
    page.get_by_role("button", name="Add the cup").click()
    expect(page.locator(".entry")).to_contain_text("every club in Premier League")
    site.check()

    page.get_by_role("link", name="Change Founders Vase").click()
    page.get_by_label("Prizes", exact=True).fill("300")
    page.get_by_label("Reason").fill("A sponsor")
    page.get_by_role("button", name="Save the new terms").click()
    expect(page.locator(".entry")).to_contain_text("300k for the winners")
    page.get_by_role("link", name="Stop Founders Vase").click()
    page.get_by_label("Reason").fill("The sponsor left")
    page.get_by_role("button", name="Stop the cup").click()
    page.get_by_role("link", name="Founders Vase", exact=True).click()
    expect(page.locator("main")).to_contain_text("Semi-final")
