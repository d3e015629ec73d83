import re

import pytest

from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from tests.pages import page_url
from zine.reading import lead_story


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_gm_reads_the_zine_writes_its_editorial_and_prints_it(site, game, gm, fixture):
    advance(game)
    catch_up(game)
    page = site.page
    site.log_in(gm)
    site.visit(game.get_absolute_url())
    page.get_by_role("link", name=lead_story(game, game.turn).headline).click()
    page.get_by_role("link", name="Write the editorial").click()
    page.get_by_label("Headline").fill("From the chair")
    page.get_by_label("Text").fill("Pay your subs.")
    page.get_by_role("button", name="Publish").click()
    page.locator("#editorial").get_by_text("Pay your subs.").wait_for()
    site.check()

    page.evaluate("void (window.print = () => { document.body.dataset.printed = 'yes' })")
    page.get_by_role("button", name="Print").click()
    assert page.locator("body").get_attribute("data-printed") == "yes"
    page.emulate_media(media="print")
    assert not page.locator("nav:visible, button:visible").count()
    for paper in ("A4", "Letter"):
        assert 2 <= len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) <= 3


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_cup_rounds_two_matches_are_level_on_a_desktop_and_stacked_on_a_phone(site, game):
    advance(game)
    site.visit(page_url("public:session", game, 1, 1))
    ties = site.page.locator(".competition", has_text="FA Cup").locator(".result")
    site.desktop()
    left, right = (tie.bounding_box() for tie in ties.all())
    assert left["y"] == right["y"] and left["height"] == right["height"]
    site.phone()
    upper, lower = (tie.bounding_box() for tie in ties.all())
    assert upper["x"] == lower["x"] and upper["y"] < lower["y"]
