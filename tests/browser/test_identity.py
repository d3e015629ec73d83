import pytest
from playwright.sync_api import expect

from tests.pictures import picture


@pytest.fixture
def rules():
    return "mswl"


def choose(site, label, data):
    file = {"name": "picture.png", "mimeType": "image/png", "buffer": data}
    site.page.get_by_label(label, exact=True).set_input_files(file)


def test_a_gm_gives_the_game_a_logo_a_pale_colour_and_a_welcome(site, game, gm):
    page = site.page
    site.log_in(gm)
    site.visit("/admin/games/mswl/")
    page.get_by_role("link", name="Logo, colour and welcome").click()
    choose(site, "Logo", picture())
    page.get_by_label("Colour").fill("#ffee00")
    page.get_by_label("Welcome").fill("Founded in **1999**.")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("region", name="Welcome")).to_have_text("Founded in 1999.")
    expect(page.locator(".site-header")).to_have_css("background-color", "rgb(255, 238, 0)")
    expect(page.locator(".site-header img")).to_have_js_property("naturalWidth", 40)
    site.check()


def test_a_manager_uploads_a_crest_which_the_gm_removes_and_puts_back(site, gm, club):
    page, crest = site.page, site.page.locator("img.crest")
    site.log_in(club.manager)
    site.visit("/games/mswl/desk/")
    page.get_by_role("link", name="Crest").click()
    choose(site, "New crest", bytes(8_000_001))
    assert "over 8 MB" in page.get_by_label("New crest").evaluate("box => box.validationMessage")
    choose(site, "New crest", picture())
    page.get_by_role("button", name="Upload the crest").click()
    expect(crest).to_have_js_property("naturalWidth", 40)

    site.log_in(gm)
    site.visit("/admin/games/mswl/rulings/")
    page.get_by_role("link", name="Crests").click()
    page.get_by_role("link", name=f"Remove the crest of {club}").click()
    page.get_by_label("Reason").fill("Rude")
    page.get_by_role("button", name="Remove the crest").click()
    page.get_by_role("link", name="Take back").click()
    page.get_by_label("Reason").fill("I misread it")
    page.get_by_role("button", name="Take it back").click()
    expect(page.get_by_role("status")).to_have_text(f"The crest of {club} was put back.")
    site.visit(club.get_absolute_url())
    expect(crest).to_have_js_property("naturalWidth", 40)
