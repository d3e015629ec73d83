"""Knowing when the site was down, so that nobody loses a session to an outage."""

import shutil
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from gamemaster.models import Uptime
from gamemaster.turned_away import was_any_turned_away
from leagues.models import Session

OUTAGE = timedelta(minutes=10)
RUN_UP = timedelta(hours=2)  # The time before a deadline in which an outage matters.
SILENCE = timedelta(minutes=2)  # Eight sweeps.
MIN_FREE_BYTES = 100_000_000  # Room for a run and a backup, so that the warning comes in time.


def note_sweep(now: datetime) -> None:
    if not _stretches(now).filter(end__gt=now - OUTAGE).update(end=now):
        Uptime.objects.create(start=now, end=now)


def last_sweep() -> datetime | None:
    return _stretches(timezone.now()).values_list("end", flat=True).last()


def sweeps_have_stopped() -> bool:
    """A sweep that is dated far in the future doesn't count: the clock has been set back since."""
    now = timezone.now()
    return not Uptime.objects.filter(end__range=(now - SILENCE, now + SILENCE)).exists()


def disk_is_full() -> bool:
    return shutil.disk_usage(settings.DATA_DIR).free < MIN_FREE_BYTES


def was_down(session: Session, now: datetime) -> bool:
    """Whether there was an outage in the run-up to the deadline, or since.

    A GM who sets a deadline after an outage has allowed for it, so that one no longer counts.
    """
    assert session.deadline and session.deadline_set_at
    # Even a short outage counts, since a save refused so late may not have been sent again.
    if was_any_turned_away(max(session.deadline - OUTAGE, session.deadline_set_at), now):
        return True
    up_until = max(session.deadline - RUN_UP, session.deadline_set_at)
    for stretch in _stretches(now).filter(end__gte=up_until):
        if stretch.start - up_until >= OUTAGE:
            return True
        up_until = stretch.end
    return now - up_until >= OUTAGE


def _stretches(now: datetime) -> QuerySet[Uptime]:
    """The periods of uptime, without those recorded while the machine's clock was ahead."""
    return Uptime.objects.filter(start__lte=now)
