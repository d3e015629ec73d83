"""Moving a league in, out and across, by the pages' own buttons."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamemaster.controls import advance
from leagues.models import Game
from tests.old_league import old_league, save_workbook

SAMPLES = Path(__file__).parent.parent / "gamemaster" / "moving_in"


def test_a_league_is_previewed_read_again_and_created_from_one_upload(site, gm, tmp_path):
    page, banks = site.page, tmp_path / "banks.csv"
    site.log_in(gm)
    site.visit("/admin/new-game/")
    page.get_by_role("link", name="Move it in from a spreadsheet").click()
    page.get_by_label("Name of the game").fill("Old League")
    page.get_by_text("Separate files").click()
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
    page.get_by_label("Workbook").set_input_files(SAMPLES / "mswl-squads-namesakes.csv")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Create the game").click()
    page.get_by_text("Old League has moved in").wait_for()
    assert Game.objects.get().players.filter(name="David Jones").count() == 2


def test_a_workbook_moves_in_mid_season_and_its_managers_are_invited(site, gm, tmp_path):
    page, sheets = site.page, old_league("mswl", divisions=2, size=6, season=4, session=3)
    sheets["Squads"][0][4] = "Class"
    sheets["Notes"] = [["Who", "Owes"], ["Bob", "A pint"]]
    gm.set_password("a long password")
    gm.save()
    site.log_in(gm)
    site.visit("/admin/move-in/")
    page.get_by_label("Name of the game").fill("Wessex")
    page.get_by_label("Workbook").set_input_files(save_workbook(tmp_path / "wessex.xlsx", sheets))
    page.get_by_label("Season", exact=True).fill("4")
    page.get_by_role("spinbutton", name="Next session").fill("3")
    page.get_by_role("spinbutton", name="Next session").press("Enter")
    expect(page.get_by_text("The nearest row lacks: skill")).to_be_in_viewport()
    page.get_by_label("The heading “Class”").select_option("skill")
    page.get_by_role("button", name="Use these answers").click()
    expect(page.get_by_text("Points for a win: 2")).to_be_visible()
    expect(page.get_by_role("heading", name="Next fixtures: Session 3")).to_be_visible()
    site.check()

    site.visit("/admin/")
    page.go_back()
    site.expire_login()
    page.get_by_role("button", name="Create the game").click()
    page.fill("[name=login]", gm.username)
    page.fill("[name=password]", "a long password")
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("button", name="Send it now").dblclick()
    page.get_by_text("Wessex has moved in").wait_for()
    assert Game.objects.get().open_session.key == (4, 3)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a workbook").click()
    assert download.value.suggested_filename == "wessex.xlsx"

    page.get_by_role("link", name="Invite them").click()
    page.get_by_role("button", name="every invitation (11)").click()
    expect(page.get_by_label("Invitation link for")).to_have_count(11)
    site.check()
    page.get_by_role("link", name="Invite again for Ashdale Town").click()
    site.confirm(page.get_by_role("button", name="Free the club"))
    expect(page.get_by_label("Invitation link for")).to_have_count(10)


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
