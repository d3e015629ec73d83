"""SQLite has one writer at a time. Readers must not wait for it, and saves must get a turn."""

import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError, connection

from leagues.models import Game
from leagues.tokens import make_token, use_token
from tests.servers import wait_until


def test_a_tokens_first_use_of_the_day_does_not_need_the_write_lock(transactional_db, gm):
    game = Game.objects.create(slug="g", name="G", rules="mswl")
    secret = make_token(game, gm, "bot")
    with closing(connection.copy()) as writer:
        writer.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
        writer.cursor().execute("UPDATE leagues_game SET turn = 1")
        assert use_token(secret).user == gm
    use_token(secret)
    assert game.tokens.get().used_on
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA busy_timeout").fetchone() == (20_000,)


@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (ZeroDivisionError, 500)])
def test_the_api_reports_a_fault_as_json(db, client, error, status):
    def fail(*arguments):
        raise error

    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        answer = client.get("/api/v1/games/")
    assert answer.status_code == status
    assert answer.json()["problems"][0]["message"]


def turn(database):
    return database.execute("SELECT turn FROM leagues_game").fetchone()[0]


def test_saves_get_a_turn_during_a_long_advance(embedded_host):
    host = embedded_host
    assert host.run("newgame", "a", "--rules", "mswl", "--seed", 1).returncode == 0
    advancing = host.start("advance", "a", "--seasons", 100)
    host.wait_for_output(advancing, "played")
    with closing(sqlite3.connect(host.data / "farpost.sqlite3", timeout=60)) as database:
        for _ in range(3):
            before = turn(database)
            database.execute("BEGIN IMMEDIATE")
            after = turn(database)
            database.rollback()
            assert after - before < 20
            wait_until(lambda after=after: turn(database) > after)
