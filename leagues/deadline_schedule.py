"""When deadlines fall: on fixed days, at a local time that stays the same when clocks change."""

from calendar import day_name
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from django.utils.text import get_text_list

MIN_NOTICE = timedelta(days=1)


@dataclass(frozen=True)
class DeadlineSchedule:
    days: tuple[int, ...]  # 0 is Monday.
    at: time
    zone: ZoneInfo

    def __str__(self) -> str:
        days = get_text_list([f"{day_name[day]}s" for day in sorted(self.days)], "and")
        return f"{'Every day' if len(self.days) == 7 else days} at {self.at:%H:%M} ({self.zone})"

    @property
    def gaps(self) -> list[timedelta]:
        """The time from each deadline of the week to the next."""
        days = sorted(self.days)
        following = [*days[1:], days[0] + 7]
        return [timedelta(days=b - a) for a, b in zip(days, following, strict=True)]

    def first_after(self, moment: datetime) -> datetime:
        today = moment.astimezone(self.zone).date()
        dates = (today + timedelta(days=ahead) for ahead in count())
        slots = (
            datetime.combine(date, self.at, self.zone).astimezone(UTC)
            for date in dates
            if date.weekday() in self.days
        )
        return next(slot for slot in slots if slot > moment)

    def deadline_after_run(self, run: datetime, announced: datetime | None = None) -> datetime:
        """Choose the next deadline.

        It is at least half an interval away, so that managers still have time after a late run. A
        deadline that was already `announced` is kept, unless it has passed or is too near.
        """
        half = min(self.gaps) / 2
        if announced and announced >= run + min(MIN_NOTICE, half):
            return announced
        return self.first_after(run + half)

    def local_time(self, moment: datetime) -> str:
        local = moment.astimezone(self.zone)
        return f"{local:%A} {local.day} {local:%B %Y at %H:%M %Z}"
