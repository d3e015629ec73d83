"""Reading the database as it was at one moment, without a lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar

from django.db import connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLiteConnection

Write = Callable[[], object]

# None unless a snapshot is open.
_postponed: ContextVar[list[Write] | None] = ContextVar("postponed_writes", default=None)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the same data, and no writer has to wait.

    The database refuses a write inside a snapshot. Use `after_snapshot` for that.
    """
    if _postponed.get() is not None:
        yield
        return
    database = connections["default"]
    writes: list[Write] = []
    token = _postponed.set(writes)
    try:
        with _sqlite(database) if isinstance(database, SQLiteConnection) else _postgresql():
            yield
    finally:
        _postponed.reset(token)
    for write in writes:
        write()


def after_snapshot(write: Write) -> None:
    """Call `write` when the open snapshot has ended, or at once if no snapshot is open."""
    writes = _postponed.get()
    if writes is None:
        write()
    else:
        writes.append(write)


@contextmanager
def _postgresql() -> Iterator[None]:
    if connection.in_atomic_block:  # The level can't be changed in the caller's transaction.
        yield
        return
    with transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


@contextmanager
def _sqlite(database: SQLiteConnection) -> Iterator[None]:
    """The site's transactions are IMMEDIATE, which takes the write lock. A DEFERRED one doesn't.

    Without `query_only`, a write would usually succeed, and would then hold the lock to the end.
    """
    database.ensure_connection()
    sqlite = database.connection
    # Django sets this attribute when it connects, and its type stubs leave it out.
    usual = vars(database)["transaction_mode"]
    vars(database)["transaction_mode"] = "DEFERRED"
    sqlite.execute("PRAGMA query_only = ON")
    try:
        with nullcontext() if database.in_atomic_block else transaction.atomic():
            yield
    finally:
        vars(database)["transaction_mode"] = usual
        if database.connection is sqlite:  # Django closes a connection that fails to roll back.
            sqlite.execute("PRAGMA query_only = OFF")
