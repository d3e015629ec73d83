import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from gamemaster.downloads import download
from leagues.models import Game
from web.console.games import NewGameForm

FORM = {
    "name": "Old League",
    "season": 7,
    "deadline_days": [4],
    "deadline_time": "20:00",
    "time_zone": "Europe/London",
}


def test_a_league_is_previewed_and_then_made_without_a_second_upload(console, client, game, gm):
    assert "/admin/move-in/" in client.get("/admin/new-game/").text
    form = FORM | {"rules": game.rules}
    game.players.filter(number=1).update(name="José <b>")
    squads = download(game, "squads")
    files = {
        "squads": SimpleUploadedFile("squads.csv", squads.encode("utf-16")),
        "clubs": SimpleUploadedFile("banks.csv", b"club;bank\nNowhere;5"),
    }
    page = client.post("/admin/move-in/", form | files | {"create": ""})
    assert "banks.csv" in page.text and "Row 2: No club called “Nowhere”" in page.text

    banks = SimpleUploadedFile("banks.csv", f"club;bank\n{game.clubs.first()};1.234".encode())
    sent = page.context["form"].signed_files()
    page = client.post("/admin/move-in/", form | {"sent": sent, "clubs": banks, "create": ""})
    assert "José &lt;b&gt;" in page.text and "1,234k" in page.text
    assert Game.objects.count() == 1

    sent = page.context["form"].signed_files()
    client.post("/admin/move-in/", form | {"sent": sent, "create": ""})
    made = gm.games_run.get(slug="old-league")
    assert (made.open_session.season, download(made, "squads")) == (7, squads)


@pytest.mark.parametrize("rules", ["mswl"])
def test_an_upload_over_4_mb_is_refused_and_the_form_is_kept(console, client):
    vast = SimpleUploadedFile("squads.csv", b"x" * (4 * 1024 * 1024 + 1))
    page = client.post("/admin/move-in/", FORM | {"rules": "mswl", "squads": vast}).text
    assert "over 4 MB" in page and 'value="Old League"' in page


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_gm_exports_a_game_and_imports_it_under_another_name(console, client, gm):
    archive = b"".join(client.post(console.url("export")).streaming_content)

    def upload(data, slug):
        file = SimpleUploadedFile("game.zip", data)
        return client.post("/admin/import/", {"archive": file, "slug": slug}, follow=True).text

    assert "already has a game called mswl" in upload(archive, "")
    assert "damaged" in upload(archive[:-9], "My Copy")
    assert "is imported" in upload(archive, "My Copy")
    assert gm.games_run.get(slug="my-copy").status == "paused"


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize("page", ["new-game", "move-in"])
def test_a_second_click_that_passes_the_forms_check_makes_no_second_game(
    console, client, game, monkeypatch, page
):
    form = FORM | {"rules": "mswl", "create": ""}
    if page == "move-in":
        squads = SimpleUploadedFile("squads.csv", download(game, "squads").encode())
        preview = client.post("/admin/move-in/", form | {"squads": squads})
        form["sent"] = preview.context["form"].signed_files()
    else:
        form |= {"leagues": 1, "divisions": 1, "clubs": 4}
    monkeypatch.setattr(NewGameForm, "clean_slug", lambda form: game.slug)
    assert "mswl already exists" in client.post(f"/admin/{page}/", form).text
    assert Game.objects.count() == 1
