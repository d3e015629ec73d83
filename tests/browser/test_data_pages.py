import pytest

from gamemaster.downloads import download
from hosting.backups.retention import back_up_if_due
from tests.factories import GameFactory, UserFactory


@pytest.fixture
def owner(db):
    return UserFactory(username="olive", owner=True)


def test_a_gm_mends_a_bad_row_previews_his_league_and_moves_it_in(site, owner):
    squads, page = download(GameFactory(rules="mswl"), "squads"), site.page

    def preview(text):
        file = {"name": "squads.csv", "mimeType": "text/csv", "buffer": text.encode("utf-8-sig")}
        page.get_by_label("Squads file").set_input_files(file)
        page.get_by_role("button", name="Preview").click()

    site.log_in(owner)
    site.visit("/admin/new-game/")
    page.get_by_role("link", name="Move it in").click()
    page.get_by_label("Name of the game").fill("Wessex League")
    preview(squads.replace(",Sw,III,", ",Libero,old,"))
    assert "Row 4: The position must be" in page.get_by_role("alert").inner_text()
    preview(squads)
    page.locator(".arrivals summary").first.click()
    site.check()
    page.get_by_role("button", name="Create the game").click()
    page.get_by_text("Wessex League has moved in").wait_for()


def test_the_export_and_backup_pages(site, owner, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    game = GameFactory(rules="mswl", gm=owner)
    back_up_if_due()
    site.log_in(owner)
    site.visit("/admin/backups/")
    site.check()
    site.visit(f"/admin/games/{game.slug}/export/")
    with site.page.expect_download() as downloading:
        site.page.get_by_role("button", name="Download the game").click()
    assert downloading.value.suggested_filename.startswith("farpost-mswl-")
