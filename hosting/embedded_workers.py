"""Celery's beat and queues inside `farpost serve`, on a broker that is in memory.

Celery's own worker can't serve here. Its threads have no time limits, and what its processes queue
would never reach this one.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from celery import current_app
from celery.beat import EmbeddedService
from django.conf import settings
from django.db import connection

from hosting.task_process import TaskProcess, take_calls

# One worker takes these, in this order. SQLite has one writer at a time, and a second worker that
# played solo sessions could keep a league from ever getting its turn.
SESSION_QUEUES = "runs", "solo"
POLL_SECONDS = 0.2
IDLE_SECONDS = 10 * 60  # A child with nothing to do is then stopped, to free its memory.
GRACE_SECONDS = 5  # For work other than a run, when the site is stopping.
GIVE_WAY_SECONDS = 1  # At each query, so work still goes on through a long rush.
NICENESS = 10  # Of the analysis's process, so that it leaves a busy core to the web server.

logger = logging.getLogger(__name__)


class Worker(threading.Thread):
    """Runs one task at a time. A task that has a time limit is run in a child process."""

    def __init__(self, stop: threading.Event, *queues: str) -> None:
        super().__init__(name=f"worker for {queues[0]}", daemon=True)
        self.stop, self.queues, self.child = stop, queues, TaskProcess()
        self.child_used_at = 0.0

    def run(self) -> None:
        while not self.stop.wait(POLL_SECONDS):
            try:
                self._run_waiting_tasks()
            except Exception:
                logger.exception("The %s failed, and is carrying on", self.name)
            if time.monotonic() - self.child_used_at > IDLE_SECONDS:
                self.child.stop()

    def _run_waiting_tasks(self) -> None:
        for call in take_calls(self.queues):
            if self.stop.is_set():
                return
            if call.has_expired:
                continue
            if call.time_limit:
                self.child.run(call)
                self.child_used_at = time.monotonic()
            else:
                call.run()


class BackgroundWorker(Worker):
    """Gives way to saves and receipts. It shares a core with them, and each save queues a mail."""

    def __init__(self, stop: threading.Event, idle: threading.Event, queue: str) -> None:
        super().__init__(stop, queue)
        self.idle, self.child = idle, TaskProcess(NICENESS)

    def run(self) -> None:
        with connection.execute_wrapper(self.give_way):
            super().run()

    def give_way(self, execute: Callable[..., object], *query: object) -> object:
        if not connection.in_atomic_block:  # Or the saves could be waiting for this transaction.
            self.idle.wait(GIVE_WAY_SECONDS)
        return execute(*query)


@contextmanager
def embedded_celery(idle: threading.Event) -> Iterator[None]:
    current_app.loader.import_default_modules()
    stop = threading.Event()
    runs = Worker(stop, *SESSION_QUEUES)
    # One each for mail, chat, the mailbox and the games' checks.
    others = [BackgroundWorker(stop, idle, queue) for queue in (*["messages"] * 4, "slow")]
    beat = EmbeddedService(current_app, thread=True, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    for thread in runs, *others, beat:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        give_up = time.monotonic() + GRACE_SECONDS
        beat.stop()
        runs.join()
        for worker in runs, *others:
            worker.join(give_up - time.monotonic())
            worker.child.stop()
