"""The game lock. Whatever changes a game takes it, and only then reads what it will change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import OperationalError, connection, transaction

from leagues.models import Game


@contextmanager
def locked(game: Game, *, shared: bool = False) -> Iterator[None]:
    """One transaction, with `game` and its open session read afresh.

    Saves of orders and bids share the lock. All else takes it exclusively. On SQLite the
    IMMEDIATE transaction is the lock. On PostgreSQL it is advisory, because those queue fairly:
    a stream of FOR SHARE row locks could keep the run waiting for ever.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":
            function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
            with connection.cursor() as cursor:
                cursor.execute(f"SELECT {function}(%s)", [game.pk])
        game.refresh_from_db()
        vars(game).pop("open_session", None)
        yield


@contextmanager
def skipped_if_busy() -> Iterator[None]:
    """Skip an optional write if SQLite is locked, so that a reader doesn't wait for a run."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        (usual_wait,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            with suppress(OperationalError):
                yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual_wait}")
