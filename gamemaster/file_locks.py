"""Locks between the site's processes. A lock is released when its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks


@contextmanager
def file_lock(name: str, *, wait: bool) -> Iterator[bool]:
    """Yields False if another process holds the lock and `wait` is false."""
    folder = settings.DATA_DIR / "locks"
    folder.mkdir(exist_ok=True)
    with (folder / name).open("w") as file:
        yield locks.lock(file, locks.LOCK_EX if wait else locks.LOCK_EX | locks.LOCK_NB)
