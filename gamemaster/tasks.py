"""Celery tasks. The database alone knows what is due, so a lost or repeated task does no harm."""

import logging

from celery import shared_task
from django.utils import timezone
from kombu.exceptions import OperationalError

from gamemaster.backups.shelf import back_up_if_due
from gamemaster.mail.outbox import prune, send_in_background
from gamemaster.mail.reminders import queue_reminders
from gamemaster.readiness import close_ready_sessions
from gamemaster.run import due_sessions, run_if_due
from gamemaster.uptime import note_sweep

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    note_sweep(timezone.now())
    close_ready_sessions()
    for session_id in due_sessions(timezone.now()).order_by("due_at").values_list("pk", flat=True):
        run_session.delay(session_id)
    # Last, so that no trouble with mail can keep a run from being queued.
    queue_reminders(timezone.now())
    prune(timezone.now())
    send_mail.delay()


@shared_task
def send_mail() -> None:
    send_in_background()


@shared_task
def run_session(session_id: int) -> None:
    run_if_due(session_id)


@shared_task
def back_up() -> None:
    back_up_if_due()


def queue_run(session_id: int) -> None:
    """Save the wait for the next sweep, if the broker is there."""
    try:
        run_session.delay(session_id)
    except OperationalError as error:
        logger.warning("The run is left for the next sweep. The broker said: %s", error)
