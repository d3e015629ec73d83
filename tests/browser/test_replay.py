from dataclasses import replace

import pytest
from playwright.sync_api import expect

from leagues.documents import from_data, pack, unpack
from tests.pages import page_url, play_league_match


@pytest.fixture
def shootout(game):
    """A real match, played again until it goes to penalties."""
    fixture, rulebook = play_league_match(game), game.rulebook
    match = replace(from_data(rulebook.Match, unpack(fixture.match.file)), decider="shootout")
    reports = (rulebook.play_match(match, seed) for seed in range(200))
    report = next(each for each in reports if each.home.shootout is not None)
    game.matches.filter(fixture=fixture).update(report=pack(report))
    fixture.home_goals, fixture.away_goals = report.home.goals, report.away.goals
    fixture.home_shootout, fixture.away_shootout = report.home.shootout, report.away.shootout
    fixture.save()
    return fixture


@pytest.mark.parametrize("rules", ["manager"])
def test_a_replay_goes_on_after_a_reload_and_ends_with_the_shootout(site, game, shootout):
    page, lines = site.page, site.page.locator("#commentary > [data-minute]:visible")
    site.visit(page_url("public:replay", game, shootout) + "?to=89")
    while page.inner_text("#clock") != "Pens":
        page.get_by_role("button", name="Next").click()
    seen = lines.count()
    page.reload()
    assert (lines.count(), page.inner_text("#clock")) == (seen, "Pens")
    assert "on penalties" not in page.inner_text("header.scoreboard")

    page.clock.install()
    page.get_by_role("button", name="Play on").click()
    page.clock.run_for(300_000)
    assert page.inner_text("#clock") == shootout.settled
    page.reload()
    assert page.inner_text("#clock") == shootout.settled
    site.check()
    page.get_by_role("link", name="Watch again").click()
    expect(page.locator("#clock")).to_have_text("Ready to kick off")
