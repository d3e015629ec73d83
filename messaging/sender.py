"""Empties the outbox away from the worker, so that a server that hangs can't delay a run."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from django.db import connections

from messaging import outbox
from messaging.chat import outbox as chat_outbox


class Job(NamedTuple):
    is_due: Callable[[], bool]
    send: Callable[[], None]
    busy: threading.Lock


# Each has its own lock. While one sender waits for a chat service, the next one sends the mail.
JOBS = (
    Job(outbox.is_any_due, outbox.send_due, threading.Lock()),
    Job(chat_outbox.is_any_due, chat_outbox.send_due, threading.Lock()),
)


def send_in_background() -> None:
    if jobs := [job for job in JOBS if not job.busy.locked() and job.is_due()]:
        threading.Thread(target=_send, args=[jobs], name="outbox", daemon=True).start()


def _send(jobs: list[Job]) -> None:
    for job in jobs:
        if job.busy.acquire(blocking=False):
            try:
                job.send()
            finally:
                job.busy.release()
                connections.close_all()
