"""Moving a league in, out and across, by the pages' own buttons."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamemaster.controls import advance
from leagues.models import Game

SAMPLES = Path(__file__).parent.parent / "gamemaster" / "moving_in"


def test_a_league_is_previewed_read_again_and_created_from_one_upload(site, gm, tmp_path):
    page, banks = site.page, tmp_path / "banks.csv"
    site.log_in(gm)
    site.visit("/admin/new-game/")
    page.get_by_role("link", name="Move it in from a spreadsheet").click()
    page.get_by_label("Name of the game").fill("Old League")
    page.get_by_label("Squads file").set_input_files(SAMPLES / "mswl-squads-cp1250.csv")
    banks.write_text("club,bank\nNowhere,5\n")
    page.get_by_label("Clubs file").set_input_files(banks)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("No club called “Nowhere”")).to_be_in_viewport()

    banks.write_text("club,bank\nAshdale Albion,750\n")
    page.get_by_label("Clubs file").set_input_files(banks)
    page.get_by_role("button", name="Preview again").click()
    expect(page.get_by_text("750k")).to_be_visible()
    for encoding, names in (("cp1252", "Micha³ Kêdzierski"), ("cp1250", "Michał Kędzierski")):
        page.get_by_label("choose another encoding").select_option(encoding)
        page.get_by_role("button", name="Read the files again").click()
        expect(page.get_by_text(f"Check these names: {names}")).to_be_in_viewport()
    site.check()

    page.get_by_role("button", name="Create the game").click()
    page.get_by_text("Old League has moved in").wait_for()
    assert Game.objects.get().players.filter(name="Michał Kędzierski").exists()


def test_create_works_straight_after_the_first_preview(site, gm):
    page = site.page
    site.log_in(gm)
    site.visit("/admin/move-in/")
    page.get_by_label("Name of the game").fill("Old League")
    page.get_by_label("Squads file").set_input_files(SAMPLES / "mswl-squads-namesakes.csv")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Create the game").click()
    page.get_by_text("Old League has moved in").wait_for()
    assert Game.objects.get().players.filter(name="David Jones").count() == 2


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_game_is_exported_and_imported_under_another_name(site, game, gm, tmp_path):
    page, archive = site.page, tmp_path / "game.zip"
    advance(game)
    site.log_in(gm)
    site.visit("/admin/games/mswl/")
    page.get_by_role("link", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the game").click()
    download.value.save_as(archive)

    site.visit("/admin/new-game/")
    page.get_by_role("link", name="import a Far Post game").click()
    page.get_by_label("Archive").set_input_files(archive)
    page.get_by_role("button", name="Import the game").click()
    expect(page.get_by_text("already has a game called mswl")).to_be_in_viewport()
    site.check()
    page.get_by_label("Archive").set_input_files(archive)
    page.get_by_label("Short name").fill("copy")
    page.get_by_role("button", name="Import the game").click()
    page.get_by_text("is imported").wait_for()
    assert Game.objects.get(slug="copy").matches.count() == game.matches.count() > 0
