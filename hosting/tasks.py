"""The Celery task that makes the daily backup."""

import threading

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.db import connections

from hosting.backups.retention import back_up_if_due


@shared_task
def back_up() -> None:
    """The backup runs on its own thread, so that the worker stays free for deadlines."""
    threading.Thread(target=_back_up, name="backup", daemon=True).start()


def _back_up() -> None:
    try:
        SessionStore.clear_expired()  # Nothing else deletes expired logins.
        back_up_if_due()
    finally:
        connections.close_all()
