"""Claiming, finishing and retrying what is in the outbox. Mail and chat posts share these rules."""

from datetime import datetime, timedelta
from typing import TypeVar

from django.db.models import Q, QuerySet
from django.utils import timezone

from leagues.models import ChatPost, Mail
from leagues.models.mail import Queued
from messaging.models import AccountMail

# How long a row belongs to the sender that took it. If that one dies, another then tries.
LEASE = timedelta(minutes=15)
FIRST_WAIT, MAX_WAIT = timedelta(minutes=1), timedelta(minutes=32)
STALE = timedelta(days=7)
KEPT = timedelta(days=30)
UNWRITTEN = "The site failed to write it."

Row = TypeVar("Row", bound=Queued)


def due(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Includes rows that are due later than any wait allows, which means the clock was set back."""
    now = timezone.now()
    is_due = Q(due_at__lte=now) | Q(due_at__gt=now + MAX_WAIT + FIRST_WAIT)
    return rows.filter(is_due, state=Queued.State.WAITING)


def take_next(rows: QuerySet[Row]) -> Row | None:
    """Claim a due row. If several senders pick the same one, only one sender's update succeeds."""
    while row := due(rows).order_by("attempts", "pk").first():
        unchanged = due(_stored(row)).filter(attempts=row.attempts)
        row.attempts += 1
        if unchanged.update(attempts=row.attempts, due_at=timezone.now() + LEASE, why=""):
            return row
    return None


def is_stale(row: Queued) -> bool:
    return timezone.now() - row.queued_at > STALE


def finish(row: Queued, state: Queued.State, why: str = "", **fields: object) -> None:
    sent_at = timezone.now() if state == Queued.State.SENT else None
    _stored(row).update(state=state, why=why, sent_at=sent_at, **fields)


def back_off(row: Queued, why: str, at_least: timedelta = FIRST_WAIT) -> None:
    doublings = min(row.attempts - 1, 10)
    row.due_at = timezone.now() + min(max(FIRST_WAIT * 2**doublings, at_least), MAX_WAIT)
    _stored(row).update(due_at=row.due_at, why=why)


def make_due(rows: QuerySet[Row]) -> None:
    """End the rows' waits. One that is being sent has no `why`, and is left alone."""
    rows.filter(state=Queued.State.WAITING).exclude(why="").update(due_at=timezone.now())


def prune(now: datetime) -> None:
    for rows in (Mail.objects.all(), AccountMail.objects.all(), ChatPost.objects.all()):
        old = rows.filter(queued_at__lt=now - KEPT)
        if old.exists():
            old.delete()


def _stored(row: Row) -> QuerySet[Row]:
    return type(row)._default_manager.filter(pk=row.pk)
