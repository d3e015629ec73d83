"""Run now, postponing, undo and notice of absence, by their real buttons on a phone."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from gamemaster.controls import postpone
from gamemaster.run import run_if_due
from matches.absence import sessions_away


@pytest.fixture
def rules():
    return "mswl"


def test_the_gm_postpones_runs_undoes_and_resumes(site, game, club, gm):
    page, session = site.page, game.open_session
    site.log_in(gm)
    site.visit(f"/admin/games/{game.slug}/")
    page.get_by_role("link", name="Postpone").first.click()
    page.get_by_label("New deadline").fill("2001-01-01T20:00")
    page.get_by_role("button", name="Move the deadline").click()
    expect(page.get_by_text("must be in the future")).to_be_in_viewport()
    page.get_by_label("New deadline").fill(f"{timezone.now() + timedelta(days=20):%Y-%m-%d}T19:00")
    page.get_by_role("button", name="Move the deadline").click()
    expect(page.get_by_text("The deadline for session 3 is now")).to_be_in_viewport()

    page.get_by_role("link", name="Run now").click()
    page.get_by_role("button", name="Run now").click()
    page.get_by_text("Being played").wait_for()
    assert run_if_due(session.pk)
    page.get_by_role("heading", name="Season 1, session 4").wait_for()

    page.get_by_role("link", name="Undo").click()
    site.check()
    page.get_by_label("Reason").fill("Too soon")
    page.get_by_role("button", name="Undo the session").click()
    expect(page.get_by_text("session 3 was undone")).to_be_in_viewport()

    page.get_by_role("link", name="Choose the deadline").click()
    page.get_by_role("button", name="Set the deadline").click()
    expect(page.get_by_text("The deadline will be")).to_be_visible()
    site.check()
    page.get_by_role("button", name="Resume").click()
    expect(page.get_by_text("It plays by itself")).to_be_visible()


def test_a_late_notice_is_refused_in_view_and_the_gm_records_it(site, game, club, gm):
    page = site.page
    site.log_in(club.manager)
    site.visit(f"/games/{game.slug}/desk/")
    page.get_by_text("Give notice of absence", exact=True).click()
    page.get_by_label("Session 3").check()
    page.get_by_label("Session 4").check()
    postpone(game, game.open_session.key, timezone.now() + timedelta(hours=1))
    page.get_by_role("button", name="Save notice").click()
    expect(page.get_by_text("too late for session 3")).to_be_in_viewport()
    expect(page.get_by_text("saved for session 4")).to_be_in_viewport()
    expect(page.get_by_label("Session 3 (too late)")).to_be_disabled()
    site.check()

    site.log_in(gm)
    site.visit(f"/admin/games/{game.slug}/")
    page.get_by_role("link", name=club.name).click()
    page.get_by_role("link", name="Record notice of absence").click()
    page.get_by_label("Session 3").check()
    page.get_by_label("Reason").fill("She wrote to me last week")
    site.check()
    page.get_by_role("button", name="Record the notice").click()
    expect(page.locator(".notice.success")).to_contain_text("Notice of absence was recorded")
    expect(page.get_by_text("She wrote to me last week")).to_be_visible()
    page.get_by_role("link", name="Console", exact=True).click()
    expect(page.get_by_text("Excused")).to_be_visible()
    assert sessions_away(club) == [3, 4]
