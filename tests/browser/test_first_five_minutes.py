from urllib.parse import urlsplit

import pytest

from gamemaster.accounts import owner_announcement
from gamemaster.run import run_if_due
from leagues.models import Game


def create_account(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Email").fill(f"{name}@example.org")
    for box in ("password1", "password2"):
        page.fill(f"[name={box}]", "nine tall goalposts")
    page.get_by_role("button", name="Create account").click()


def test_from_the_owners_link_to_a_session_played_with_an_invited_manager(site):
    page = site.page
    site.visit(urlsplit(owner_announcement().split()[-1]).path)
    site.check()
    create_account(page, "olga")

    page.get_by_label("Name of the game").fill("Friday League")
    page.get_by_label("Clubs in each").fill("4")
    site.check()
    page.get_by_role("button", name="Create the game").click()
    page.get_by_role("link", name="Invite managers").click()
    page.get_by_role("button", name="Make a link").click()
    link = page.get_by_label("Invitation link").input_value()
    site.check()

    gm_cookies = page.context.cookies()
    page.context.clear_cookies()
    page.goto(link)
    page.get_by_role("link", name="Create an account").click()
    create_account(page, "nina")
    page.get_by_label("Club name").fill("Real Ponteland")
    site.check()
    page.get_by_role("button", name="Take the job").click()
    page.get_by_text("Welcome to Real Ponteland").wait_for()

    page.context.add_cookies(gm_cookies)
    site.visit("/admin/games/friday-league/")
    page.get_by_role("button", name="Start").click()
    site.check()
    page.get_by_role("link", name="Run now").click()
    page.get_by_text("Real Ponteland (nina)").wait_for()
    page.get_by_role("button", name="Run now").click()
    page.get_by_text("Being played").wait_for()
    assert run_if_due(Game.objects.get().open_session.pk)
    page.get_by_role("heading", name="Season 1, session 2").wait_for()


@pytest.mark.parametrize("rules", ["manager"])
def test_the_consoles_other_pages_fit_a_phone_and_keep_to_the_policy(site, game, club, gm):
    gm.is_superuser = True
    gm.save()
    site.log_in(gm)
    console = f"/admin/games/{game.slug}/"
    for path in (
        console + "rules/season/",
        console + "corrections/players/1/",
        f"/games/{game.slug}/fairness/",
        "/admin/auth/user/",
        f"/admin/auth/user/{club.manager_id}/change/",
    ):
        assert site.visit(path).ok
        site.assert_no_overflow()
