from gamemaster.downloads import download
from tests.factories import GameFactory, UserFactory


def test_a_gm_retires_adds_and_uploads_and_takes_the_upload_back(site, db):
    gm, page = UserFactory(is_staff=True), site.page
    game = GameFactory(rules="mswl", gm=gm)
    leaver, mover = game.players.all()[:2]
    old, new = f"{mover.club},{mover.name}", f"{game.clubs.get(number=2)},{mover.name}"
    sheet = download(game, "squads").replace(old, new)

    def upload(text):
        file = {"name": "squads.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.get_by_label("Squads sheet").set_input_files(file)
        page.get_by_role("button", name="Preview").click()

    site.log_in(gm)
    site.visit(f"/admin/games/{game.slug}/corrections/?club=1")
    page.get_by_role("link", name=leaver.name).click()
    page.get_by_label("Reason").fill("Listed twice")
    site.confirm(page.get_by_role("button", name="Retire him"))
    page.get_by_text(f"Retired {leaver.name}").wait_for()

    page.get_by_role("link", name="Add a player").click()
    page.get_by_label("Name").fill("Ted Tester")
    page.get_by_label("Club").select_option("1")
    page.get_by_label("Age").select_option(label="II")
    page.get_by_label("Skill Level").fill("9")
    page.get_by_label("Reason").fill("Left off the sheet")
    page.get_by_role("button", name="Add him").click()
    page.get_by_text("Added Ted Tester (II/9 Gk)").wait_for()

    page.get_by_role("link", name="Upload the squads sheet").click()
    upload(sheet + "Nowhere,Ivo Marsh,Df,II,7\n")
    assert "not “Nowhere”" in page.get_by_role("alert").inner_text()
    upload(sheet)
    page.get_by_text("He is no longer at any club").wait_for()
    site.check()
    page.get_by_label("Reason").fill("Traded by phone")
    page.get_by_role("button", name="Save these changes").click()
    page.get_by_role("link", name="Take back ruling 3").click()
    assert game.players.get(pk=mover.pk).club.number == 2
    page.get_by_label("Reason").fill("Misheard")
    page.get_by_role("button", name="Take it back").click()
    page.get_by_text("Taken back", exact=True).wait_for()
    assert game.players.get(pk=mover.pk).club.number == 1
