"""Celery tasks. The database alone knows what is due, so a lost or repeated task does no harm."""

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from analysis.schedule import games_to_analyse
from gamemaster import game_checks
from gamemaster.analysing import analyse_next_turn, is_run_near
from gamemaster.run import due_sessions, needs_mailbox_read, run_if_due
from gamemaster.solo.queue import TIME_LIMIT, drop_abandoned, next_queued, play_queued
from gamemaster.uptime import note_sweep
from leagues.claims import claim
from leagues.models import Session
from messaging.broker import ignoring_broker_outage
from messaging.replies.polling import read_mailbox
from messaging.replies.switch import queue_sheets
from messaging.tasks import read_replies, send_chat, send_mail


@shared_task
def sweep() -> None:
    """This shares the runs' queue, so it only queues other tasks."""
    note_sweep(timezone.now())
    for session_id in due_sessions(timezone.now()).order_by("due_at").values_list("pk", flat=True):
        run_session.delay(session_id)
    for task in check_games, send_mail, send_chat:
        task.apply_async(expires=settings.SWEEP_SECONDS)
    if settings.INBOX:
        read_replies.apply_async(expires=settings.SWEEP_SECONDS)
    drop_abandoned()
    queue_solo_run()


@shared_task
def check_games() -> None:
    with claim("checks") as claimed:
        if claimed:
            for session_id in game_checks.check_games(timezone.now()):
                run_session.delay(session_id)
            queue_sheets()
            for game_id in games_to_analyse().values_list("pk", flat=True):
                queue_analysis(game_id)


# A run that has hung is killed, which then counts as a failure.
@shared_task(time_limit=5 * 60)
def run_session(session_id: int, *, mailbox_was_tried: bool = False) -> None:
    # A long queue of runs delays the sweeps, and that must not be counted as an outage.
    note_sweep(timezone.now())
    if settings.INBOX and not mailbox_was_tried and needs_mailbox_read(session_id):
        read_replies_then_run.delay(session_id)
    elif run_if_due(session_id):
        for game_id in Session.objects.filter(pk=session_id).values_list("game", flat=True):
            queue_analysis(game_id)


@shared_task
def read_replies_then_run(session_id: int) -> None:
    """A mailbox may hang, so it is not read by a worker that other games' runs need."""
    if needs_mailbox_read(session_id):
        read_mailbox()
    run_session.delay(session_id, mailbox_was_tried=True)


def queue_run(session_id: int) -> None:
    """Queue the run now. If the broker is down, the next sweep will queue it."""
    with ignoring_broker_outage("The run"):
        run_session.delay(session_id)


@shared_task(time_limit=TIME_LIMIT.total_seconds())
def run_solo_session(run_id: int) -> None:
    if run_id != next_queued():
        return
    try:
        play_queued(run_id)
    finally:
        queue_solo_run()


def queue_solo_run() -> None:
    """Queue the first solo session that is waiting. If the broker is down, the next sweep will."""
    with ignoring_broker_outage("The solo session"):
        if run_id := next_queued():
            run_solo_session.delay(run_id)


@shared_task(time_limit=10 * 60)
def analyse(game_id: int) -> None:
    """Analyse one turn. The game then goes to the back of the queue for its next."""
    if not is_run_near(timezone.now()) and analyse_next_turn(game_id):
        queue_analysis(game_id)


def queue_analysis(game_id: int) -> None:
    """Each sweep queues it again until it is done, so one that has waited that long is dropped."""
    with ignoring_broker_outage("The analysis"):
        analyse.apply_async([game_id], expires=settings.SWEEP_SECONDS)
