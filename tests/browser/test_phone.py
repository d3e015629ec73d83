"""The menu, the pitch, brackets, the guide and abbreviations on a phone, and with large text."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from clubs.kits import COLOURS
from tests.pages import page_url, play_league_match

LONG_NAME = "Wolverhampton Wanderers"


def edges(locator):
    return locator.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


@pytest.fixture
def order_form(site, game, club, fixture):
    game.clubs.filter(pk__in=[each.pk for each in fixture.clubs if each != club]).update(
        name=LONG_NAME
    )
    site.log_in(club.manager)
    site.visit(page_url("desk:orders", game, 1, fixture.session))
    site.page.locator(f"[data-tab='{fixture.number}']").click()
    return site.page.locator(".panel.current")


@pytest.mark.parametrize("rules", ["manager"])
def test_wingers_stand_on_the_flanks_in_the_clubs_kit(site, club, order_form):
    wings = order_form.locator(".line-wg")
    while (picked := wings.locator(".place:not(.vacant)").count()) < 2:
        wings.locator(".vacant .shirt").first.click()
        site.page.locator(".picker-list button:not(:has-text('Winger'))").first.click()
        expect(wings.locator(".place:not(.vacant)")).to_have_count(picked + 1)
        expect(wings.locator(".vacant")).not_to_have_count(0)
    left, right, *_ = edges(wings.locator(".place:not(.vacant) svg"))
    assert left["right"] < 360 / 4 and right["left"] > 360 * 3 / 4
    shirt = wings.locator("use").first.get_attribute("href")
    assert (
        site.page.locator(f"{shirt} path").nth(1).get_attribute("fill") == COLOURS[club.kit.shirt]
    )


def test_the_order_form_keeps_names_whole_and_explains_abbreviations(site, order_form):
    page = site.page
    for link in edges(page.locator("nav.subnav a, nav.match-tabs a")):
        assert 0 <= link["left"] < link["right"] <= 360
    expect(page.locator("nav.match-tabs")).to_contain_text(LONG_NAME)
    site.assert_whole_words()

    # The server draws the form again after a button, and its abbreviations are marked again.
    order_form.get_by_role("button", name="Pick for me").click()
    expect(page.locator("#state")).to_have_text("Draft, not sent")
    page.locator("#bar abbr", has_text="CPs").click()
    expect(page.locator("#abbreviation-tip")).to_contain_text("CPs Coaching Point.")
    expect(page.locator("#abbreviation-tip")).to_be_in_viewport(ratio=1)

    order_form.locator(".line-gk .shirt").click()
    page.get_by_text("Abbreviations in this list").click()
    expect(page.locator("#picker dl")).to_contain_text("Goalkeeper.")


def test_a_games_pages_keep_names_whole_with_large_text(site, game, club):
    game.clubs.filter(pk=club.pk).update(name=LONG_NAME)
    played = play_league_match(game)
    site.log_in(club.manager)
    site.visit(game.get_absolute_url())
    assert edges(site.page.locator("table.standings tbody tr"))[0]["bottom"] < 740
    site.assert_whole_words()
    own = game.fixtures.filter(session=played.session)
    match = next(each for each in own if club in each.clubs)
    for path in (match.get_absolute_url(), club.get_absolute_url()):
        site.visit(path)
        site.assert_whole_words()


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_consoles_forms_fit_a_phone_with_large_text(site, game, club, gm):
    game.clubs.filter(pk=club.pk).update(name=LONG_NAME)
    site.log_in(gm)
    for path in (reverse("admin:new_game"), page_url("admin:corrections", game)):
        site.visit(path)
        site.assert_whole_words()


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_bracket_opens_on_a_tie_and_heads_a_replays_scores(site, game):
    tie = game.fixtures.filter(competition__key="fa-cup")[0]
    game.clubs.filter(pk=tie.home_id).update(name=LONG_NAME)
    tie.home_goals = tie.away_goals = 1
    tie.save()
    tie.pk, tie.number, tie.home_goals, tie.session = None, 999, 2, tie.session + 1
    tie.save()
    site.visit(tie.competition.get_absolute_url())
    first = site.page.locator(".tie").first
    expect(first.get_by_role("columnheader")).to_have_text(["Match", "Replay"])
    expect(first.locator("tr.through > *")).to_have_text([LONG_NAME, "1", "2"])
    site.assert_whole_words()


@pytest.mark.parametrize("rules", ["mswl"])
def test_an_anchor_of_the_guide_leads_to_its_chapter(site, game):
    page, guide = site.page, page_url("public:guide", game)
    site.visit(guide + "#start")
    expect(page.locator("h1")).to_have_text("Start in five minutes")
    site.visit(guide + "#team-sheets")
    expect(page.locator("h1")).to_have_text("Team sheets")
    site.visit(guide + "#coaching")
    expect(page.locator("h1")).to_have_text("Coaching")
    page.get_by_text("Abbreviations on this page").click()
    expect(page.locator(".site-footer dt")).to_contain_text(["CP", "FM", "SL"])
    site.check()
    page.get_by_role("link", name="Next Youths").click()
    expect(page.locator("h1")).to_have_text("Youths")
