"""Reopening a club after an undo, and what its manager sees before and after."""

import pytest
from playwright.sync_api import expect

from gamemaster.controls import advance
from tests.games import send, undo_last


@pytest.mark.parametrize("rules", ["mswl"])
def test_orders_stay_closed_until_the_gm_reopens_the_club(site, game, club, rival, gm):
    page = site.page
    send(club)
    advance(game)
    undo_last(game)
    site.log_in(club.manager)
    site.visit(f"/games/{game.slug}/desk/")
    page.get_by_role("link", name="Only the GM can reopen them").click()
    expect(page.locator("#closed")).to_be_in_viewport()
    form = page.url

    site.log_in(gm)
    site.visit(f"/admin/games/{game.slug}/")
    page.get_by_role("link", name="Reopen a club’s orders").click()
    site.check()
    page.get_by_label(f"{club} (ann)").check()
    page.get_by_label("Reason").fill("Her orders came by phone")
    page.get_by_role("button", name="Reopen").click()
    expect(page.get_by_text(f"The GM reopened the orders of {club}")).to_be_in_viewport()
    expect(page.get_by_text("Reopened", exact=True)).to_have_count(1)

    site.log_in(club.manager)
    page.goto(form)
    expect(page.locator("#closed")).to_have_count(0)
