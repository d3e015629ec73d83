"""Celery tasks. The database alone knows what is due, so a lost or repeated task does no harm."""

import logging
from collections.abc import Sequence

from celery import shared_task
from django.conf import settings
from django.utils import timezone
from kombu.exceptions import OperationalError

from analysis.schedule import games_to_analyse
from gamemaster.analysing import analyse_next_turn, is_run_near
from gamemaster.moving_in.drafts import prune_drafts
from gamemaster.readiness import close_ready_sessions
from gamemaster.run import due_sessions, run_if_due
from gamemaster.solo.queue import TIME_LIMIT, drop_abandoned, next_in_line, play_in_turn
from gamemaster.uptime import note_sweep
from leagues.models import Session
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
    drop_abandoned()
    queue_solo_run()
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
    for game_id in games_to_analyse().values_list("pk", flat=True):
        queue_analysis(game_id)


# A worker of the production stack kills a run that has hung, which then counts as a failure.
@shared_task(time_limit=5 * 60)
def run_session(session_id: int) -> None:
    # A long queue of runs delays the sweeps, and that must not be counted as an outage.
    note_sweep(timezone.now())
    if run_if_due(session_id):
        for game_id in Session.objects.filter(pk=session_id).values_list("game", flat=True):
            queue_analysis(game_id)


def queue_run(session_id: int) -> None:
    """Queue the run now. If the broker is down, the next sweep will queue it."""
    try:
        run_session.delay(session_id)
    except OperationalError as error:
        logger.warning("The run is left for the next sweep. The broker said: %s", error)


@shared_task(time_limit=TIME_LIMIT.total_seconds())
def run_solo_session(run_id: int, let_by: Sequence[int] = ()) -> None:
    """Play a solo session, but first go to the back of the queue behind any league that is due.

    `let_by` has the sessions that have had their chance. One of them may still be due because it
    is waiting for the mailbox or for a retry, and that must not stop every solo game.
    """
    if run_id != next_in_line():
        return
    due = due_sessions(timezone.now()).exclude(pk__in=let_by).order_by("due_at")
    if session_ids := list(due.values_list("pk", flat=True)):
        for session_id in session_ids:
            run_session.delay(session_id)
        run_solo_session.delay(run_id, [*let_by, *session_ids])
        return
    try:
        play_in_turn(run_id)
    finally:
        queue_solo_run()


def queue_solo_run() -> None:
    """Queue the first solo session in line. If the broker is down, the next sweep will."""
    try:
        if run_id := next_in_line():
            run_solo_session.delay(run_id)
    except OperationalError as error:
        logger.warning("The solo session is left for the next sweep. The broker said: %s", error)


@shared_task(time_limit=10 * 60)
def analyse(game_id: int) -> None:
    """Analyse one turn. The game then goes to the back of the queue for its next."""
    if not is_run_near(timezone.now()) and analyse_next_turn(game_id):
        queue_analysis(game_id)


def queue_analysis(game_id: int) -> None:
    """Each sweep queues it again until it is done, so one that has waited that long is dropped."""
    try:
        analyse.apply_async([game_id], expires=settings.SWEEP_SECONDS)
    except OperationalError as error:
        logger.warning("The analysis is left for the next sweep. The broker said: %s", error)
