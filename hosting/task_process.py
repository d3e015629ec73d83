"""A child process for `farpost serve` to run tasks in, since a thread that hangs can't be stopped.

The child imports this module before Django is set up, so it imports no models.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import django
from celery import current_app
from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone

START_SECONDS = 120

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Call:
    """What a message of Celery's asks for."""

    task: str
    args: list[object]
    kwargs: dict[str, object]
    time_limit: float | None
    expires: datetime | None

    @property
    def has_expired(self) -> bool:
        return self.expires is not None and self.expires < timezone.now()

    def run(self) -> None:
        """Celery logs any error. Unlike a worker, `apply` leaves broken connections open."""
        close_old_connections()
        current_app.tasks[self.task].apply(self.args, self.kwargs)

    def queue(self) -> None:
        task = current_app.tasks[self.task]
        task.apply_async(self.args, self.kwargs, time_limit=self.time_limit, expires=self.expires)


def take_calls(queues: Sequence[str]) -> Iterator[Call]:
    """Empty these queues of this process's broker. An earlier queue always goes first."""
    with current_app.connection_for_read() as broker:
        channel = broker.default_channel
        while message := next(filter(None, (channel.basic_get(q, True) for q in queues)), None):
            args, kwargs, _ = message.decode()
            headers = message.headers
            expires = datetime.fromisoformat(headers["expires"]) if headers["expires"] else None
            yield Call(headers["task"], args, kwargs, headers["timelimit"][0], expires)


class TaskProcess:
    """It is started when it is first needed, and again after it has been stopped or has died."""

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._child: tuple[BaseProcess, Connection] | None = None

    def run(self, call: Call) -> None:
        try:
            pipe = self._pipe()
            pipe.send(call)
            if not pipe.poll(call.time_limit):
                raise TimeoutError(f"It took over {call.time_limit} seconds.")
            queued: list[Call] = pipe.recv()
        except (EOFError, OSError) as error:
            why = error if isinstance(error, TimeoutError) else "Its process died."
            logger.error("The task %s%s was stopped. %s", call.task, call.args, why)
            self.stop()
            return
        for each in queued:
            each.queue()

    def stop(self) -> None:
        """Any transaction that the child has open is rolled back, and its claims end."""
        if self._child:
            (process, pipe), self._child = self._child, None
            process.kill()
            process.join()
            pipe.close()

    def _pipe(self) -> Connection:
        if self._child and self._child[0].is_alive():
            return self._child[1]
        self.stop()
        # Not a fork, which would copy locks that other threads hold.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        arguments = theirs, settings.SITE_URL, self._niceness
        process = context.Process(target=_serve_calls, args=arguments)
        with theirs:
            process.start()
        self._child = process, ours
        if not ours.poll(START_SECONDS):
            raise TimeoutError("Its process did not start.")
        ours.recv()
        return ours


def _serve_calls(pipe: Connection, site_url: str, niceness: int) -> None:
    # Ctrl-C and systemd signal the child too, but the parent lets it finish its session.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    django.setup()
    settings.SITE_URL = site_url
    current_app.loader.import_default_modules()
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            pipe.recv().run()
            # The broker is in memory, so only the parent can run what the task has queued here.
            pipe.send(list(take_calls(list(settings.CELERY_TASK_QUEUES))))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
