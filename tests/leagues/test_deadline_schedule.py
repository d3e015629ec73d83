from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from leagues.deadline_schedule import DeadlineSchedule

FRIDAYS = DeadlineSchedule((4,), time(20), ZoneInfo("Europe/London"))


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


def test_a_deadline_keeps_its_local_time_when_the_clocks_change():
    # British Summer Time began on Sunday 28 March 2027.
    assert FRIDAYS.deadline_after_run(utc(2027, 3, 19, 20, 1)) == utc(2027, 3, 26, 20)
    assert FRIDAYS.deadline_after_run(utc(2027, 3, 26, 20, 1)) == utc(2027, 4, 2, 19)


def test_the_next_deadline_is_at_least_half_an_interval_after_a_run():
    assert FRIDAYS.deadline_after_run(utc(2027, 1, 5, 7, 59)) == utc(2027, 1, 8, 20)
    assert FRIDAYS.deadline_after_run(utc(2027, 1, 5, 8, 1)) == utc(2027, 1, 15, 20)


def test_a_punctual_run_never_skips_the_shorter_gap_of_an_uneven_week():
    rhythm = DeadlineSchedule((0, 1), time(9, 30), ZoneInfo("UTC"))
    assert rhythm.deadline_after_run(utc(2027, 1, 4, 9, 31)) == utc(2027, 1, 5, 9, 30)
    assert str(rhythm) == "Mondays and Tuesdays at 09:30 (UTC)"
