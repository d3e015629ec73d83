"""The database changes a table's stamp at every write, whoever makes it."""

from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest
from django.contrib.auth.models import Group
from django.db import connection, transaction

from hosting.stamps import read_stamps, table_names, unwatch_tables, watch_tables
from tests.servers import is_listening, spare_port, wait_until


def changed_by(write):
    before = read_stamps()
    write()
    return {table for table, stamp in read_stamps().items() if stamp != before.get(table)}


def test_every_table_has_triggers_and_a_stamp(db):
    tables = table_names() & set(connection.introspection.table_names())
    query = {
        "sqlite": "SELECT tbl_name FROM sqlite_master WHERE type = 'trigger' "
        "GROUP BY 1 HAVING COUNT(*) = 3",
        "postgresql": "SELECT tgrelid::regclass::text FROM pg_trigger WHERE tgname = 'stamp'",
    }
    with connection.cursor() as cursor:
        cursor.execute(query[connection.vendor])
        assert {name for (name,) in cursor.fetchall()} == tables == set(read_stamps())
    assert {"leagues_game", "leagues_game_gms", "auth_user"} <= tables


def test_each_kind_of_write_changes_only_its_tables_stamp(db):
    groups = Group.objects
    upsert = {"update_conflicts": True, "unique_fields": ["name"], "update_fields": ["name"]}
    for write in (
        lambda: groups.create(name="One"),
        lambda: groups.update(name="Two"),
        lambda: groups.bulk_create([Group(name="Two")], **upsert),
        lambda: connection.cursor().execute("DELETE FROM auth_group"),
    ):
        assert changed_by(write) == {"auth_group"}


def test_no_table_has_a_stamp_during_a_migration_and_all_have_new_ones_after_it(db):
    before = read_stamps()
    unwatch_tables()
    Group.objects.create(name="Made by a migration")
    assert read_stamps() == {}
    watch_tables()
    assert read_stamps().keys() == before.keys()
    assert not read_stamps().items() & before.items()


@pytest.mark.slow
def test_writers_do_not_wait_for_a_stamp_and_a_late_commit_still_changes_it(transactional_db):
    def write_elsewhere():
        if connection.vendor == "postgresql":  # SQLite has one writer at a time anyway.
            connection.cursor().execute("SET lock_timeout = '5s'")
            Group.objects.create(name="Second")
        try:
            return read_stamps()["auth_group"]
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        Group.objects.create(name="First")
        before_commit = pool.submit(write_elsewhere).result()
    assert read_stamps()["auth_group"] != before_commit


@pytest.mark.parametrize("stack", ["embedded_host", "production_host"])
def test_a_running_server_sees_what_commands_do_before_and_after_a_restore(request, stack):
    host, port = request.getfixturevalue(stack), spare_port()
    host.start_python("-m", "gunicorn", "farpost.wsgi", "--bind", f"127.0.0.1:{port}")

    def home_page_after(*command):
        done = host.run(*command)
        assert done.returncode == 0, done.stderr
        wait_until(lambda: is_listening(port))
        with urlopen(f"http://127.0.0.1:{port}/") as page:
            assert page.headers["ETag"]
            return page.read().decode()

    new_game = ("newgame", "--rules", "mswl", "--divisions", 1, "--clubs", 6)
    assert "/games/first/" not in home_page_after("backup", "empty.zip")
    assert "/games/first/" in home_page_after(*new_game, "first")
    assert "/games/first/" not in home_page_after("restore", "empty.zip")
    assert "/games/second/" in home_page_after(*new_game, "second")
