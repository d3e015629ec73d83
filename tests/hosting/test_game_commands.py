import csv
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from gamemaster.controls import advance
from hosting.management.commands import advance as advance_command
from leagues.models import Game

pytestmark = pytest.mark.django_db


def farpost(line):
    output = StringIO()
    call_command(*line.split(), stdout=output)
    return output.getvalue()


def rows(slug, what):
    return list(csv.DictReader(StringIO(farpost(f"csv {slug} {what}"))))


@pytest.mark.slow
def test_a_seeded_game_is_repeatable_and_passes_its_audit(rules):
    for slug in "ab":
        farpost(f"newgame {slug} --rules {rules} --divisions 1 --clubs 5 --seed 7")
        farpost(f"advance {slug} --seasons 1")
    assert rows("a", "results") == rows("b", "results")
    league = [row for row in rows("a", "results") if "Division 1" in row["competition"]]
    assert len(league) == 5 * 4
    assert Game.objects.get(slug="a").open_session.season == 2
    assert "All is in order" in farpost("audit a")


def test_advance_through_does_nothing_the_second_time():
    farpost("newgame a --rules mswl --divisions 1 --clubs 4")
    assert farpost("advance a --through 1.3").count("played") == 3
    assert "already been played" in farpost("advance a --through 1.3")
    farpost("undo a --no-input")
    assert Game.objects.get().open_session.number == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("newgame a --rules mswl", "already exists"),
        ("newgame a/b --rules mswl", "letters, numbers"),
        ("newgame b --rules mswl --clubs 21", "20"),
        ("newgame b --rules mswl --leagues 2", "league"),
        ("advance b", "no game called b. This site has: a"),
        ("advance a --through 1.50", "Sessions run from 1 to 13"),
        ("advance a --through soon", "such as 2.10"),
        ("advance a --seasons 101", "at most 100"),
        ("undo a --no-input", "nothing to undo"),
    ],
)
def test_a_mistake_is_told_in_one_line(line, message):
    farpost("newgame a --rules mswl --divisions 1 --clubs 4")
    with pytest.raises(CommandError, match=message):
        farpost(line)
    assert Game.objects.get().turn == 0


def test_a_name_stays_text_in_a_spreadsheet(game):
    game.players.update(name="=1+1")
    assert {row["name"] for row in rows(game.slug, "squads")} == {"'=1+1"}


@pytest.mark.parametrize("rules", ["mswl"])
def test_advance_plays_no_further_if_a_worker_gets_there_first(game, monkeypatch):
    def worker_plays(*_):
        advance(game)

    monkeypatch.setattr(advance_command.Command, "check_session_exists", worker_plays)
    farpost("advance mswl --through 1.1")
    assert game.runs.count() == 1


@pytest.mark.parametrize("command", ["backup", "export a", "workbook a"])
@pytest.mark.django_db(transaction=True)
def test_a_command_says_in_which_folder_it_wrote(command, tmp_path, monkeypatch):
    farpost("newgame a --rules mswl --divisions 1 --clubs 4")
    monkeypatch.chdir(tmp_path)
    assert f"to {tmp_path / 'a.xlsx'}." in farpost(f"{command} a.xlsx")


def test_a_missing_file_is_named_with_its_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CommandError, match=f"^{tmp_path / 'a.zip'}: No such file"):
        farpost("import a.zip")


def test_a_closed_folder_names_the_file_asked_for_and_the_user(tmp_path, monkeypatch):
    def refuse(**_):
        raise PermissionError(13, "Permission denied", str(tmp_path / "draft.part"))

    monkeypatch.setattr("tempfile.mkstemp", refuse)  # No folder is closed to root.
    monkeypatch.setenv("LOGNAME", "farpost")
    with pytest.raises(CommandError) as refusal:
        farpost(f"backup {tmp_path / 'a.zip'}")
    assert str(refusal.value) == f"{tmp_path / 'a.zip'}: Permission denied to the user farpost"
