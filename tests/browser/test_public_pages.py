import pytest

from gamemaster.controls import advance
from leagues.documents import unpack
from tests.games import play_season
from tests.pages import page_url, play_league_match

LONG_NAME = "Llanfairpwllgwyngyllgogerychwyrndrobwll Academicals Reserves"


@pytest.fixture
def long_named(game, club):
    game.clubs.filter(pk=club.pk).update(name=LONG_NAME)
    return club


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_pages_that_both_games_share_fit_and_pass_axe(site, game, long_named):
    play_season(game)
    play_league_match(game)
    played = play_league_match(game)
    site.log_in(long_named.manager)
    for path in (
        "/",
        game.get_absolute_url(),
        page_url("public:tables", game),
        page_url("public:fixtures", game) + f"?club={long_named.number}",
        page_url("public:session", game, played.season, played.session),
        played.competition.get_absolute_url(),
        page_url("public:competition", game, 1, "alan-parr-cup"),
    ):
        site.visit(path)
        site.check()


def test_a_preview_and_its_report_fit_and_pass_axe(site, game, fixture, long_named):
    site.log_in(long_named.manager)
    site.visit(fixture.get_absolute_url())
    site.check()
    advance(game)
    site.page.reload()
    site.page.get_by_text("2,000 times").wait_for()
    site.check()


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_replay_reveals_the_match_as_its_clock_runs(site, game):
    while not (fixture := game.fixtures.filter(home_goals__gt=0).first()):
        advance(game)
    page, lines = site.page, site.page.locator("#commentary > [data-minute]:visible")
    site.visit(page_url("public:replay", game, fixture))
    site.check()
    assert (page.inner_text("#score"), lines.count()) == ("0–0", 0)

    page.clock.install()
    page.get_by_role("button", name="Next").click()
    page.clock.run_for(60_000)
    assert lines.count() == 1
    page.get_by_role("button", name="Play on").click()
    page.clock.run_for(900_000)
    assert lines.count() == len(unpack(fixture.match.report)["incidents"])
    assert (page.inner_text("#score"), page.inner_text("#clock")) == (fixture.score, "Full time")
