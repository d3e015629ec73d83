"""Limits on how often someone may do something. Each is far above what a person needs."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.core.cache import cache
from django.db.models import Model, QuerySet
from django.template.defaultfilters import pluralize
from django.utils import timezone

from engine.problems import Refused

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
MAX_PER_HOUR = 100  # Versions of orders or bids, and trade offers.


class Busy(Refused):
    """The same request will probably succeed after `seconds`."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


@dataclass(frozen=True)
class RateLimit:
    """At most `count` actions in any `period`. An action that is refused is not counted.

    Both methods return the seconds until another action is allowed, or 0 if it is allowed now.
    """

    count: int
    period: timedelta

    def seconds_to_wait(self, rows: QuerySet[Model], field: str, now: datetime) -> int:
        """For actions that each store one of `rows`, with their time in `field`."""
        times = rows.order_by(f"-{field}").values_list(field, flat=True)
        return self._wait(list(times[: self.count]), now)

    def consume(self, key: str) -> int:
        """For actions that store no row. An action that is allowed is counted in the cache."""
        now, key = timezone.now(), f"rate-limit:{key}"
        times: list[datetime] = cache.get(key, [])
        seconds = self._wait(times, now)
        if not seconds:
            cache.set(key, [now, *times][: self.count], self.period.total_seconds())
        return seconds

    def _wait(self, latest_first: list[datetime], now: datetime) -> int:
        if len(latest_first) < self.count:
            return 0
        # A time is in the future if the clock has been set back.
        oldest = min(latest_first[self.count - 1], now)
        return max(0, ceil((oldest + self.period - now).total_seconds()))


def limit_hourly(
    sent: QuerySet[Model], field: str, now: datetime, things: str, lifts_at: datetime | None = None
) -> None:
    """Refuse a manager who has sent too many `things`. The limit ends at `lifts_at`."""
    seconds = RateLimit(MAX_PER_HOUR, HOUR).seconds_to_wait(sent, field, now)
    if lifts_at:
        seconds = min(seconds, ceil((lifts_at - now).total_seconds()))
    if seconds > 0:
        minutes = ceil(seconds / 60)
        raise Busy(
            f"You can send {MAX_PER_HOUR} {things} in an hour. Those that you have sent are not "
            f"affected. Try again in {minutes} minute{pluralize(minutes)}.",
            seconds,
        )
