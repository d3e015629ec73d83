"""Claims, which let one process of the whole site do a job. A claim ends when its process dies."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from hashlib import sha256
from struct import unpack_from

from django.conf import settings
from django.core.files import locks
from django.db import Error, connection

# By default PostgreSQL takes two hours to notice that a machine has gone, and keeps its locks.
NOTICE_LOST_MACHINE = """
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = '60s'
"""


def claim(job: str, *, wait: bool = False) -> AbstractContextManager[bool]:
    """Yields False if another process or thread has the claim, unless it is told to wait."""
    lock = _advisory_lock if connection.vendor == "postgresql" else _file_lock
    return lock(job, wait)


@contextmanager
def _advisory_lock(job: str, wait: bool) -> Iterator[bool]:
    # PostgreSQL keeps keys of two numbers apart from the games' locks, whose keys have one.
    key = unpack_from(">ii", sha256(job.encode()).digest())
    function = "pg_advisory_lock" if wait else "pg_try_advisory_lock"
    with connection.cursor() as cursor:
        cursor.execute(f"{NOTICE_LOST_MACHINE}; SELECT {function}(%s, %s)", key)
        claimed = wait or cursor.fetchone()[0]
    try:
        yield claimed
    finally:
        if claimed:
            try:
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_unlock(%s, %s)", key)
            except Error:
                connection.close()  # That ends the lock too.


@contextmanager
def _file_lock(job: str, wait: bool) -> Iterator[bool]:
    """All the processes of a site on SQLite share its data folder."""
    folder = settings.DATA_DIR / "locks"
    folder.mkdir(exist_ok=True)
    with (folder / job).open("w") as file:
        yield locks.lock(file, locks.LOCK_EX if wait else locks.LOCK_EX | locks.LOCK_NB)
