from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from auctions.state import load_state
from gamemaster.downloads import download
from gamemaster.moving_in.columns import KINDS
from gamemaster.moving_in.files import read_files
from gamemaster.workbook import write_workbook
from leagues.models import Game
from tests.games import play_season


def run(*arguments):
    printed = StringIO()
    call_command(*map(str, arguments), stdout=printed)
    return printed.getvalue()


def written(game):
    file = BytesIO()
    write_workbook(game, file)
    return file.getvalue()


def moved_again(game, folder):
    run("workbook", game.slug, folder / "league.xlsx")
    run("newgame", "again", "--rules", game.rules, "--workbook", folder / "league.xlsx")
    return Game.objects.get(slug="again")


def facts(game):
    state = load_state(game)
    return {
        "session": (game.open_session.season, game.open_session.number),
        "rules": state.settings,
        "money": {club.name: club.balances for club in state.clubs.values()},
        "people": sorted(
            (club.name, club.division, each.name, each.position, each.age, each.skill, each.ban)
            for club in state.clubs.values()
            for each in (*club.players, *club.staff)
        ),
        "kits": {club.name: club.kit for club in game.clubs.filter(active=True)},
        "honours": sorted(game.honours.values_list("season", "title", "club__name")),
        "tables": sorted(download(game, "tables").splitlines()),
        "results": game.fixtures.exclude(home_goals=None).count(),
    }


def test_a_new_game_moves_in_again_the_same(game, tmp_path):
    assert facts(moved_again(game, tmp_path)) == facts(game)


def test_a_game_in_mid_season_moves_in_again_the_same(game, fixture, tmp_path):
    run("advance", game.slug)
    game = Game.objects.get(pk=game.pk)
    assert facts(moved_again(game, tmp_path)) == facts(game)


@pytest.mark.slow
def test_a_game_with_a_past_moves_in_again_the_same(game, tmp_path):
    play_season(game)
    game = Game.objects.get(pk=game.pk)
    assert facts(moved_again(game, tmp_path)) == facts(game)


@pytest.mark.slow
def test_the_csv_downloads_load_as_they_are(game, tmp_path):
    play_season(game)
    options = []
    for name in ("squads", "results", "tables"):
        (tmp_path / name).write_text(download(game, name), encoding="utf-8-sig")
        options += [f"--{name}", tmp_path / name]
    run("newgame", "again", "--rules", game.rules, "--season", 2, *options)
    again = Game.objects.get(slug="again")
    for name in ("results", "tables"):
        old, new = (
            sorted(row for row in download(each, name).splitlines() if row.startswith("1,"))
            for each in (game, again)
        )
        assert old
        assert new == old


def test_the_workbook_is_a_template_in_which_all_is_understood(game):
    data = written(game)
    reading = read_files({"workbook": data})
    assert list(reading.origins) == list(KINDS)
    assert not (reading.problems or reading.questions or reading.notes)
    assert (reading.rules, reading.season) == (game.rules, 1)
    assert b'state="frozen"' in ZipFile(BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_names_stay_text_and_addresses_stay_out(game, club):
    game.clubs.filter(pk=club.pk).update(name="{=1+1}", stadium="=2+2", nickname="http://a.example")
    data = written(game)
    archive = ZipFile(BytesIO(data))
    contents = b"".join(archive.read(name) for name in archive.namelist())
    assert club.manager.username.encode() in contents
    for unwanted in (club.manager.email.encode(), b"<f>", b"<f ", b"<hyperlink"):
        assert unwanted not in contents
    clubs = read_files({"workbook": data}).sheets["clubs"]
    assert ("{=1+1}", "=2+2") in [(row.text("club"), row.text("stadium")) for row in clubs]


def test_the_command_writes_only_a_file_named_as_a_workbook(game, tmp_path):
    with pytest.raises(CommandError, match="xlsx"):
        run("workbook", game.slug, tmp_path / "backup.zip")
