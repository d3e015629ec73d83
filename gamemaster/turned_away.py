"""Remembering that a save failed because the database was down, which the database can't do.

Machines share the note through Redis. A site with no Redis is on one machine, and uses a file.
"""

import os
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings

if TYPE_CHECKING:  # The library takes 9 MB in each process, and most sites have no Redis.
    from redis import Redis

KEY = "farpost:turned-away"
KEPT = timedelta(days=1)
# A session that a note concerns has been played by then, or else is held for the gap in the sweeps.
REPEAT_FOR = timedelta(minutes=21)
REPEAT_SECONDS = 0.5


def note_turned_away(now: datetime) -> None:
    """This never fails or waits, because the sender must get the page that holds their form."""
    if settings.REDIS_URL:
        _repeater.repeat(now)
        return
    with suppress(OSError):
        _file().touch()
        os.utime(_file(), (now.timestamp(), now.timestamp()))


def was_any_turned_away(after: datetime, until: datetime) -> bool:
    if settings.REDIS_URL:
        with _redis() as redis:
            return bool(redis.zcount(KEY, f"({after.timestamp()}", until.timestamp()))
    file = _file()
    return file.exists() and after < datetime.fromtimestamp(file.stat().st_mtime, UTC) <= until


class _Repeater:
    """Redis may be down together with the database, and may come back empty.

    So a thread of the web server goes on giving it the latest note, for as long as that matters.
    """

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.note: float | None = None
        self.stop_at = 0.0

    def repeat(self, at: datetime) -> None:
        with self.lock:
            if self.note is None:
                threading.Thread(target=self._run, name="turned away", daemon=True).start()
            self.note, self.stop_at = at.timestamp(), time.monotonic() + REPEAT_FOR.total_seconds()

    def _run(self) -> None:
        from redis import RedisError

        with _redis() as redis:
            while note := self._current():
                with suppress(RedisError):
                    redis.zadd(KEY, {str(note): note})
                    redis.expire(KEY, KEPT)
                time.sleep(REPEAT_SECONDS)

    def _current(self) -> float | None:
        with self.lock:
            if time.monotonic() > self.stop_at:
                self.note = None
            return self.note


_repeater = _Repeater()


def _redis() -> "Redis":
    from redis import Redis

    return Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1)


def _file() -> Path:
    return settings.DATA_DIR / "turned-away"
