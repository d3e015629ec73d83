from django.urls import reverse

from gamemaster.moving_in.files import read_files


def test_the_gm_downloads_the_game_as_a_workbook(client, game, gm):
    client.force_login(gm)
    response = client.get(reverse("admin:workbook", args=[game.slug]))
    assert response["Content-Disposition"] == f'attachment; filename="{game.slug}.xlsx"'
    squads = read_files({"workbook": b"".join(response.streaming_content)}).sheets["squads"]
    assert {row.text("club") for row in squads} == {club.name for club in game.clubs.all()}
