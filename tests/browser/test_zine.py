import re

import pytest

from gamemaster.analysing import catch_up
from gamemaster.controls import advance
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
