"""Celery tasks. The database alone knows what is due, so a lost or repeated task does no harm."""

import logging

from celery import shared_task
from django.conf import settings
from django.utils import timezone
from kombu.exceptions import OperationalError

from gamemaster.moving_in.drafts import prune_drafts
from gamemaster.readiness import close_ready_sessions
from gamemaster.run import due_sessions, run_if_due
from gamemaster.uptime import note_sweep
from messaging.chat.schedule import queue_scheduled_posts
from messaging.reminders import queue_reminders
from messaging.replies.codes import prune_sheets
from messaging.replies.switch import queue_sheets
from messaging.retries import prune
from messaging.tasks import read_replies, send_mail

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    note_sweep(timezone.now())
    close_ready_sessions()
    for session_id in due_sessions(timezone.now()).order_by("due_at").values_list("pk", flat=True):
        run_session.delay(session_id)
    # Mail and chat come last, so that a fault in them can't stop a run from being queued.
    queue_reminders(timezone.now())
    queue_sheets()
    prune(timezone.now())
    send_mail.delay()
    if settings.INBOX:
        read_replies.apply_async(expires=settings.SWEEP_SECONDS)
    queue_scheduled_posts(timezone.now())
    prune_drafts(timezone.now())
    prune_sheets(timezone.now())


# A worker of the production stack kills a run that has hung, which then counts as a failure.
@shared_task(time_limit=5 * 60)
def run_session(session_id: int) -> None:
    # A long queue of runs delays the sweeps, and that must not be counted as an outage.
    note_sweep(timezone.now())
    run_if_due(session_id)


def queue_run(session_id: int) -> None:
    """Queue the run now. If the broker is down, the next sweep will queue it."""
    try:
        run_session.delay(session_id)
    except OperationalError as error:
        logger.warning("The run is left for the next sweep. The broker said: %s", error)
