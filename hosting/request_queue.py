"""The threads of either web server, which take saves before readers and odds."""

import heapq
import logging
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from itertools import count
from time import monotonic
from typing import NamedTuple

from django.conf.global_settings import SESSION_COOKIE_NAME

from leagues.arrival import more_saves_wait

# Python runs one thread at a time, so a page that is drawn beside a save halves its speed. A save
# that takes longer than this is waiting for something, and readers need not wait with it.
SAVE_SECONDS = 0.5

_LOGIN = re.compile(rf"^(authorization:|cookie:.*\b{SESSION_COOKIE_NAME}=)", re.I | re.M)
_READ = re.compile(r"(GET|HEAD) ")
_ODDS = re.compile(r"\A\S+ \S*/(odds|what-if|likelihood)/[? ]|^x-can-wait:", re.I | re.M)
# An import takes minutes. If it counted as a save, mail and the mailbox would wait all that time.
_IMPORT = re.compile(r"POST /admin/import/")

logger = logging.getLogger(__name__)


class Priority(IntEnum):
    """For how many seconds later saves may go ahead of a request. So nobody waits for ever."""

    SAVE = 0
    MEMBER = 10  # Such as the receipt that follows a save.
    VISITOR = 15
    ODDS = 20


def priority_of(head: str) -> Priority:
    """From a request's first line and headers. Nothing is checked, so this grants no access."""
    if _ODDS.search(head) or _IMPORT.match(head):
        return Priority.ODDS
    is_read, has_login = _READ.match(head), _LOGIN.search(head)
    if has_login:
        return Priority.MEMBER if is_read else Priority.SAVE
    return Priority.VISITOR if is_read else Priority.MEMBER  # A manager may be logging in.


class Waiting(NamedTuple):
    due: float
    order: int
    priority: Priority
    serve: Callable[[], object]
    done: Future[object]


class RequestQueue:
    def __init__(self, threads: int, *, saves_take_turns: bool = False) -> None:
        """`saves_take_turns` suits SQLite, where a writer that finds the lock taken sleeps."""
        self.idle = threading.Event()  # Set while no save or member's page is waiting or begun.
        self.idle.set()
        self._saves_take_turns = saves_take_turns
        self._waiting: list[Waiting] = []  # A heap.
        self._saves_began: dict[int, float] = {}  # Of those being served, by their order.
        self._urgent: set[int] = set()
        self._orders = count()
        self._changed = threading.Condition()
        for number in range(threads):
            threading.Thread(target=self._work, name=f"web-{number}", daemon=True).start()

    def add(self, priority: Priority, serve: Callable[[], object]) -> Future[object]:
        with self._changed:
            request = Waiting(monotonic() + priority, next(self._orders), priority, serve, Future())
            heapq.heappush(self._waiting, request)
            if priority <= Priority.MEMBER:
                self._urgent.add(request.order)
                self.idle.clear()
            self._changed.notify()
        return request.done

    def _work(self) -> None:
        while True:
            request = self._take()
            try:
                request.done.set_result(request.serve())
            except BaseException as error:
                logger.exception("Can't serve a request")
                request.done.set_exception(error)
            with self._changed:
                self._saves_began.pop(request.order, None)
                self._urgent.discard(request.order)
                if not self._urgent:
                    self.idle.set()

    def _take(self) -> Waiting:
        with self._changed:
            while (seconds := self._seconds_to_wait()) != 0:
                self._changed.wait(seconds)
            request = heapq.heappop(self._waiting)
            if request.priority is Priority.SAVE:
                self._saves_began[request.order] = monotonic()
            more_saves_wait.set(bool(self._waiting) and self._waiting[0].priority is Priority.SAVE)
            if self._waiting:
                self._changed.notify()
            return request

    def _seconds_to_wait(self) -> float | None:
        """Until the first in the queue may be served. None if the queue is empty."""
        if not self._waiting:
            return None
        first = self._waiting[0]
        is_save = first.priority is Priority.SAVE
        if not self._saves_began or (is_save and not self._saves_take_turns):
            return 0
        stuck_at = max(self._saves_began.values()) + SAVE_SECONDS
        return max(0, (stuck_at if is_save else min(first.due, stuck_at)) - monotonic())
