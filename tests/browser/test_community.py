import pytest

from community.subjects import match_key
from gamemaster.controls import advance
from gamemaster.demo_community import add_community
from tests.community.people import play_to_awards, url


@pytest.fixture
def rules():
    return "manager"


def test_a_manager_writes_votes_and_predicts_on_a_phone(site, game, club, rival, gm, fixture):
    advance(game)
    add_community(game, gm, fixture)
    page = site.page
    site.log_in(club.manager)

    site.visit(url(game, "write", "article"))
    page.get_by_label("Headline").fill("Ó’Néill signs")
    page.get_by_label("Text").fill("# At last\n\n" + "Go" * 100 + "al! ⚽")
    page.get_by_role("button", name="Preview").click()
    page.get_by_text("Preview, not yet saved").wait_for()
    site.check()
    page.get_by_role("button", name="Publish").click()
    page.get_by_role("heading", name="Ó’Néill signs").wait_for()
    site.check()

    site.visit(url(game, "predictions"))
    page.get_by_role("spinbutton").first.fill("2")
    page.get_by_role("button", name="Save predictions").click()
    page.get_by_text("Give both sides’ goals").wait_for()
    site.check()
    page.get_by_role("spinbutton").nth(1).fill("1")
    page.get_by_role("button", name="Save predictions").click()
    page.get_by_text("1 prediction saved.").wait_for()

    play_to_awards(game)
    site.visit(url(game, "polls"))
    page.get_by_label("Midweek").check()
    page.locator("#poll-1").get_by_role("button", name="Vote").click()
    page.get_by_text("Your vote is in").wait_for()
    site.check()

    for parts in (
        ["home"],
        ["newspapers"],
        ["forum"],
        ["post", 2],
        ["wall"],
        ["comments", "match", match_key(fixture)],
        ["messages"],
        ["conversation", "bob"],
    ):
        site.visit(url(game, *parts))
        site.check()

    site.log_in(gm)
    for name in ("rules", "admin:posts", "admin:polls"):
        site.visit(url(game, name))
        site.check()
