"""Knowing when the site was down, so that nobody loses a session to an outage."""

from datetime import datetime, timedelta

from gamemaster.models import Uptime
from leagues.models import Session

OUTAGE = timedelta(minutes=10)
RUN_UP = timedelta(hours=2)  # The time before a deadline in which an outage matters.


def note_sweep(now: datetime) -> None:
    if not Uptime.objects.filter(end__gt=now - OUTAGE).update(end=now):
        Uptime.objects.create(start=now, end=now)


def last_sweep() -> datetime | None:
    return Uptime.objects.values_list("end", flat=True).last()


def was_down(session: Session, now: datetime) -> bool:
    """Whether sweeps stopped for ten minutes or more in the run-up to the deadline, or since."""
    assert session.deadline is not None
    up_until = max(session.deadline - RUN_UP, session.opened_at)
    for stretch in Uptime.objects.filter(end__gte=up_until):
        if stretch.start - up_until >= OUTAGE:
            return True
        up_until = stretch.end
    return now - up_until >= OUTAGE
