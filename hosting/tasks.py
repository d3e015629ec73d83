"""The Celery task that makes the daily backup."""

import threading

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.db import connections

from hosting.backups.retention import back_up_if_due


@shared_task
def back_up() -> None:
    """On a thread of its own, so that a big site's backup keeps no worker from a deadline."""
    threading.Thread(target=_back_up, name="backup", daemon=True).start()


def _back_up() -> None:
    try:
        SessionStore.clear_expired()  # Nothing else would, and backups needn't carry them.
        back_up_if_due()
    finally:
        connections.close_all()
