"""Limits on how often a manager may ask for something, set far above what a person needs."""

from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.db.models import QuerySet
from django.template.defaultfilters import pluralize

from engine.problems import Refused

MAX_PER_HOUR = 100
HOUR = timedelta(hours=1)


class Busy(Refused):
    """Asking again after `seconds` may well succeed."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


def limit_hourly(
    sent: QuerySet[Any], field: str, now: datetime, things: str, lifts_at: datetime | None = None
) -> None:
    """Refuse one more if `sent`, dated by `field`, has the hour's allowance in it already."""
    latest_first = sent.order_by(f"-{field}").values_list(field, flat=True)
    oldest_counted = latest_first[MAX_PER_HOUR - 1 : MAX_PER_HOUR].first()
    if oldest_counted is None:
        return
    free_at = min(oldest_counted + HOUR, lifts_at or now + HOUR)
    if (seconds := ceil((free_at - now).total_seconds())) > 0:
        minutes = ceil(seconds / 60)
        raise Busy(
            f"You can send {MAX_PER_HOUR} {things} in an hour. Those that you have sent are not "
            f"affected. Try again in {minutes} minute{pluralize(minutes)}.",
            seconds,
        )
