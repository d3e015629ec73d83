"""SQLite has one writer at a time. Readers must not wait for it, and saves must get a turn."""

from contextlib import closing

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection

from hosting.management.commands import advance
from leagues.models import Game
from leagues.tokens import make_token, use_token
from tests.factories import GameFactory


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


def test_advance_leaves_the_lock_free_for_longer_than_a_waiting_save_sleeps(
    transactional_db, monkeypatch
):
    GameFactory(rules="mswl")
    pauses = []
    monkeypatch.setattr(advance, "WORK_SECONDS", 0)
    monkeypatch.setattr(
        advance.time, "sleep", lambda seconds: pauses.append((seconds, connection.in_atomic_block))
    )
    call_command("advance", "mswl", "--through", "1.2")
    assert len(pauses) == (2 if connection.vendor == "sqlite" else 0)
    assert all(seconds > 0.1 and not is_locked for seconds, is_locked in pauses)
