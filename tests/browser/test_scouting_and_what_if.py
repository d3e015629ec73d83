"""A manager scouts an opponent, and looks back at a match, in Chromium."""

from playwright.sync_api import expect

from gamemaster.controls import advance
from matches.queries import involving
from tests.games import play_to_league_matches, send
from tests.pages import page_url


def test_a_manager_scouts_the_next_opponent_and_changes_a_past_side(site, game, club, fixture):
    page = site.page
    send(club)
    advance(game)
    play_to_league_matches(game)
    coming = game.fixtures.filter(involving(club), home_goals=None)[0]
    site.log_in(club.manager)
    site.phone()

    site.visit(page_url("desk:orders", game, coming.season, coming.session))
    panel = page.locator(".panel.current")
    panel.get_by_text("Scouting report", exact=True).click()
    panel.locator(".odds").scroll_into_view_if_needed()
    expect(panel.locator(".scouting")).to_contain_text("In their last")
    expect(panel.locator(".odds")).to_contain_text("Their real orders could move each chance")
    panel.locator(".line-fw .shirt").first.click()
    page.locator(".picker-list button").first.click()
    expect(panel.locator(".odds")).to_contain_text("the change from your previous edit")
    expect(panel.locator(".scouting")).to_be_visible()
    site.check()

    site.visit(coming.get_absolute_url())
    for club_name in (coming.home.name, coming.away.name):
        page.get_by_role("heading", name=f"Scouting {club_name}").evaluate(
            "h => h.scrollIntoView()"
        )
    expect(page.locator(".scouting")).to_have_count(2)
    site.check()

    site.visit(fixture.get_absolute_url())
    page.locator("#what-if").evaluate("card => card.scrollIntoView()")
    expect(page.locator("#what-if")).to_contain_text("the orders that they really played with")
    page.get_by_role("link", name="Change your side").click()
    expect(page.locator("#answers")).to_contain_text("As you played")
    expect(page.locator("#answers")).not_to_contain_text("With your changes")
    second, third = (page.get_by_label(f"Player {n}", exact=True) for n in (2, 3))
    before = second.input_value()
    second.select_option(third.input_value())
    page.get_by_role("button", name="Work out the odds").click()
    expect(page.locator("#answers")).to_contain_text("That side can’t be played")
    third.select_option(before)
    page.get_by_label("of player 11").first.select_option(index=3)
    page.get_by_role("button", name="Work out the odds").click()
    expect(page.locator("#answers")).to_contain_text("With your changes")
    site.check()
