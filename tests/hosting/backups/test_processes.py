"""Archives and backups as a host uses them: real commands, on SQLite and on PostgreSQL."""

import re
from functools import cache

import pytest

from tests.host import Host
from tests.servers import wait_until
from tests.zip_files import altered, history, manifest, tables

PLANT = """
from clubs.crests import upload_crest
from leagues.mail import queue_mail
from tests.factories import *
from tests.games import *
from tests.pictures import picture
ann = UserFactory(username="ann", password="a long password")
game = GameFactory(rules="{rules}", slug="wessex", test_seed="")
club = ClubFactory(game=game, number=play_to_league_matches(game).home.number, manager=ann)
send(club)
upload_crest(club, picture(), ann)
PostFactory(game=game, author=ann, kind="wall", body="Olé 山田")
advance(game)
send(club)
queue_mail(game, ann, "gm", "Unsent", "Unsent")
"""


def run(host, *arguments):
    result = host.run(*arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout + result.stderr


def written(host, *arguments):
    run(host, *arguments, "out.zip")
    return (host.folder / "out.zip").read_bytes()


def unchanged_by_a_restore(backup):
    changed = ("leagues_game", "leagues_session", "leagues_logentry", "leagues_commitment")
    return {n: rows for n, rows in tables(backup).items() if n not in (*changed, "leagues_mail")}


@pytest.fixture(scope="module")
def plant(tmp_path_factory):
    """Gives a host a migrated site's database with a game in it. Each such game is played once."""

    @cache
    def planted(migrated, rules):
        site = Host(tmp_path_factory.mktemp("planted"))
        site.copy_database(migrated)
        run(site, "shell", "-c", PLANT.format(rules=rules))
        return site

    return lambda host, migrated, rules="mswl": host.copy_database(planted(migrated, rules))


@pytest.fixture
def postgres(tmp_path, postgres_url):
    """A second site, on an empty PostgreSQL database."""
    (tmp_path / "other").mkdir()
    other = Host(tmp_path / "other")
    other.env["DATABASE_URL"] = postgres_url
    return other


@pytest.mark.parametrize("rules", ["manager"])  # tests/released imports both on each database.
def test_an_archive_goes_from_sqlite_to_postgresql_and_back_unchanged(
    host, postgres, plant, migrated_sqlite, migrated_postgresql, rules
):
    plant(host, migrated_sqlite, rules)
    first = written(host, "export", "wessex")
    postgres.copy_database(migrated_postgresql)
    run(postgres, "import", host.folder / "out.zip")
    assert history(written(postgres, "export", "wessex")) == history(first)
    run(host, "import", postgres.folder / "out.zip", "--slug", "back")
    assert history(written(host, "export", "back")) == history(first)
    run(postgres, "undo", "wessex", "--no-input")
    run(postgres, "advance", "wessex")
    run(postgres, "audit", "wessex")


def test_a_backup_restores_on_either_database_and_keeps_what_it_replaces(
    host, postgres, plant, migrated_sqlite
):
    plant(host, migrated_sqlite)
    first = written(host, "backup")
    assert "replaced" not in run(postgres, "restore", host.folder / "out.zip")
    second = written(postgres, "backup")
    assert unchanged_by_a_restore(second) == unchanged_by_a_restore(first)
    before, after = tables(first), tables(second)
    assert len(after["matches_orders"]) == 2
    (crest,) = after["leagues_picture"]
    assert crest["key"] in [club["crest"] for club in after["clubs_club"]]
    assert (before["leagues_game"][0]["status"], after["leagues_game"][0]["status"]) == (
        "running",
        "paused",
    )
    assert before["leagues_mail"] and not after["leagues_mail"]
    assert after["leagues_session"][-1]["seed"] != before["leagues_session"][-1]["seed"]
    assert "new seed after a restore" in after["leagues_logentry"][-1]["text"]

    (postgres.folder / "out.zip").rename(saved := host.folder / "saved.zip")
    for site in (postgres, host):
        run(site, "advance", "wessex")
        said = run(site, "restore", saved)
        (safety_copy,) = (site.data / "backups").glob("before-restore-*")
        assert str(safety_copy) in said
        (replaced,) = tables(safety_copy.read_bytes())["leagues_game"]
        assert replaced["turn"] == before["leagues_game"][0]["turn"] + 1
        assert unchanged_by_a_restore(written(site, "backup")) == unchanged_by_a_restore(first)
    run(host, "audit", "wessex")


@pytest.fixture(params=["migrated_sqlite", "migrated_postgresql"])
def site(request, host, plant):
    plant(host, request.getfixturevalue(request.param))
    return host


def test_an_upgrade_backs_up_the_old_tables_and_that_backup_restores(site):
    assert not (site.data / "backups").exists()
    run(site, "migrate", "community", "zero")
    (by_hand,) = (site.data / "backups").glob("before-upgrade-*")
    assert "community_post" in manifest(by_hand.read_bytes())["tables"]
    by_hand.unlink()
    assert "Before upgrading" in run(site, "prepare")
    (backup,) = (site.data / "backups").glob("before-upgrade-*")
    assert "community_post" not in manifest(backup.read_bytes())["tables"]
    run(site, "restore", backup)
    run(site, "advance", "wessex")


def test_a_bad_backup_is_refused_in_one_line_with_nothing_changed(site):
    good = written(site, "backup")
    orphan = altered(good, lambda rows: rows["players_player"][0].update(club_id=999))
    for data, message in (
        (good[:-200], "damaged"),
        (orphan, "damaged"),  # Found only once the old tables have been dropped.
        (altered(good, migrations=[["leagues", "0999_future"]]), "newer version"),
    ):
        (site.folder / "bad.zip").write_bytes(data)
        result = site.run("restore", "bad.zip")
        (line,) = result.stderr.splitlines()
        assert result.returncode == 1 and message in line
    assert tables(written(site, "backup")) == tables(good)


WRITE_MEANWHILE = """
import subprocess, sys
from pathlib import Path
from hosting.backups import dump
read = dump._rows
def rows(table):
    if table == "gamemaster_run":
        subprocess.run([sys.executable, sys.argv[0], "advance", "wessex"], check=True)
    return read(table)
dump._rows = rows
dump.write_backup(Path("during.zip"))
"""


def test_a_session_played_during_a_backup_is_not_held_up_and_is_wholly_absent(site):
    before = written(site, "backup")
    assert "played" in run(site, "shell", "-c", WRITE_MEANWHILE)
    assert tables((site.folder / "during.zip").read_bytes()) == tables(before)


def test_beat_makes_the_daily_backup_and_a_backup_never_overwrites_the_database(
    host, plant, migrated_sqlite
):
    plant(host, migrated_sqlite)
    host.start("serve", "--port", 0)
    wait_until(lambda: list(host.data.glob("backups/daily-*.zip")))
    result = host.run("backup", host.data / "farpost.sqlite3")
    assert result.returncode == 1 and "Choose another name" in result.stderr


LEAVE = """
from pathlib import Path
from django.contrib.auth.models import User
from django.utils import timezone
from gamemaster.personal_data.deletion import delete_account
from hosting.backups.dump import write_backup
from leagues.models import Game
User.objects.filter(username="ann").update(is_superuser=True)
Game.objects.create(slug=Game.IMPORTING, rules="mswl", private=True)
write_backup(Path("before.zip"))
User.objects.create_superuser("heir")
delete_account(User.objects.get(username="ann"), timezone.now())
"""


def test_a_restore_brings_back_no_deleted_account_and_no_half_imported_game(
    host, plant, migrated_sqlite
):
    plant(host, migrated_sqlite)
    run(host, "shell", "-c", LEAVE)
    said = run(host, "restore", "before.zip")
    assert "stay deleted: 1." in said and "/setup/" in said  # She was the backup's only owner.
    after = tables(written(host, "backup"))
    assert not re.search(r"\bann\b", str(after))
    assert [game["slug"] for game in after["leagues_game"]] == ["wessex"]
    assert len(after["community_post"]) == 1
    assert len(after["gamemaster_deletedaccount"]) == 1  # For the next restore.
