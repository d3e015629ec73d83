import pytest
from django.urls import reverse
from playwright.sync_api import expect


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_gm_mends_a_row_of_prizes_while_another_tab_saves(site, game, gm):
    site.log_in(gm)
    page, other = site.page, site.page.context.new_page()
    site.visit(reverse("admin:rule_settings", args=[game.slug, "money"]))
    page.get_by_role("link", name="Change the rules from next season only").click()
    page.wait_for_url("**/?season=next")
    other.goto(page.url)
    other.get_by_label("Coach of the Season").fill("60")
    other.get_by_role("button", name="Save for next season").click()
    expect(other.get_by_text("Saved for season 2")).to_be_visible()
    other.close()

    page.get_by_text("League prizes, from first place down").click()
    page.get_by_label("Division 1", exact=True).fill("1,500,750")
    page.get_by_role("button", name="Save for next season").click()
    expect(page.get_by_text("could be one number or two")).to_be_in_viewport()
    site.check()
    page.get_by_label("Division 1", exact=True).fill("1,500, 750")
    site.desktop()
    page.get_by_role("button", name="Save for next season").click()
    expect(page.get_by_text("Division 1: 1500, 750 (was 500, 300, 150)")).to_be_visible()
    expect(page.get_by_label("Coach of the Season")).to_have_value("60")


def test_a_gm_chooses_rules_for_a_new_game_and_changes_them_before_it_plays(site, gm):
    site.log_in(gm)
    page = site.page
    site.visit(reverse("admin:new_game"))
    page.get_by_label("Name of the game").fill("Wessex")
    page.get_by_label("MSWL United", exact=True).check()
    page.get_by_label("Clubs in each").fill("4")
    for title in ("Your own rules", "Numbers for MSWL United", "Competitions", "League"):
        page.locator("summary:visible").filter(has_text=title).first.click()
    points = page.locator("[name='mswl:competitions.win_points']")
    points.fill("two")
    page.get_by_role("button", name="Create the game").click()
    expect(page.get_by_text("takes whole numbers from 0 to 100")).to_be_in_viewport()
    site.check()
    points.fill("2")
    page.get_by_role("button", name="Create the game").click()
    expect(page.get_by_text("Wessex is ready")).to_be_visible()

    site.visit(reverse("admin:rule_settings", args=["wessex", "competitions"]))
    expect(page.get_by_label("Points for a win")).to_have_value("2")
    page.get_by_label("Points for a win").fill("4")
    page.get_by_role("button", name="Save for this season").click()
    expect(page.get_by_text("Saved for season 1")).to_be_visible()
    site.check()
    page.get_by_label("Take every number from").select_option(label="The standard rules")
    site.confirm(page.get_by_role("button", name="Copy the rules"))
    expect(page.get_by_label("Points for a win")).to_have_value("3")
