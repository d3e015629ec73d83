import pytest

from gamemaster.controls import advance
from tests.pages import page_url


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_gm_deducts_points_awards_a_match_and_takes_it_back(site, game, gm, fixture):
    advance(game)
    page = site.page
    site.log_in(gm)
    site.phone()
    site.visit(page_url("admin:rulings", game))
    page.get_by_role("link", name="Deduct or award points").click()
    page.get_by_label("Club and table").select_option(f"division-1:{fixture.home.number}")
    page.get_by_role("spinbutton", name="Points").fill("3")
    page.get_by_label("Reason").fill("Fielded a banned player in two matches")
    page.get_by_role("button", name="Change the points").click()

    page.get_by_role("link", name="Award a match").click()
    site.check()
    page.locator(f"a[href$='/results/{fixture.number}/']").click()
    page.get_by_label(fixture.away.name).check()
    page.get_by_label("Reason").fill("The same player")
    page.get_by_role("button", name="Award the match").click()
    site.check()

    site.visit(page_url("tables", game))
    assert "3 points deducted" in page.inner_text(".footnote")
    site.check()
    site.visit(fixture.get_absolute_url())
    assert page.inner_text("#score") == "0–3"

    site.visit(page_url("admin:rulings", game))
    page.get_by_role("link", name="Take back ruling 2").click()
    page.get_by_label("Reason").fill("On appeal")
    page.get_by_role("button", name="Take it back").click()
    assert "counts as it was played" in page.inner_text("main")
