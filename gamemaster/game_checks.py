"""Looking for what a game needs before its deadline: reminders, chat posts and an early run.

A look costs several queries, so a sweep can't look at every game of a large site. It looks at those
whose `Session.check_at` has come, and at a few others in rotation. The rotation catches the rare
changes that don't set `check_at`, such as a new manager or a newly connected chat.
"""

import logging
from datetime import datetime
from math import ceil

from django.conf import settings
from django.db.models import Q, QuerySet

from gamemaster.readiness import close_if_ready
from leagues.models import ChatChannel, Game, Session
from messaging.chat.schedule import queue_scheduled_posts
from messaging.reminders import queue_reminders, reminder_time

BATCH_SIZE = 10

logger = logging.getLogger(__name__)


def check_games(now: datetime) -> list[int]:
    """Rebatches the ids of the sessions that are now due, because nobody is awaited."""
    waiting = Session.objects.filter(due_at__gt=now, game__status=Game.Status.RUNNING)
    chosen = waiting.filter(Q(check_at__lte=now) | Q(pk__in=_next_batch(now)))
    sessions = list(chosen.select_related("game").order_by("due_at"))
    chats = ChatChannel.objects.filter(game__in=[each.game_id for each in sessions])
    channels = {channel.game_id: channel for channel in chats.defer("address")}
    ready = []
    for session in sessions:
        game = session.game
        game.open_session = session
        try:
            # This comes first, so that orders which are sent during the look ask for another.
            _plan_next_check(session, now)
            if game.runs_when_ready and close_if_ready(game):
                ready.append(session.pk)
            elif not game.open_session.is_closed(now):
                queue_reminders(game, now)
                if channel := channels.get(game.pk):
                    queue_scheduled_posts(game, channel, now)
        except Exception:
            logger.exception("Can't check %s. The other games are still checked", game)
    return ready


def _next_batch(now: datetime) -> QuerySet[Session, int]:
    """The clock chooses the batch, so an idle sweep has nothing to write down."""
    timed = Session.objects.filter(due_at__gt=now)
    batches = ceil(timed.count() / BATCH_SIZE) or 1
    first = int(now.timestamp() // settings.SWEEP_SECONDS) % batches * BATCH_SIZE
    return timed.order_by("due_at", "pk").values_list("pk", flat=True)[first:][:BATCH_SIZE]


def _plan_next_check(session: Session, now: datetime) -> None:
    remind_at = reminder_time(session)
    check_at = remind_at if remind_at > now else None
    if check_at != session.check_at:
        Session.objects.filter(pk=session.pk, check_at=session.check_at).update(check_at=check_at)
