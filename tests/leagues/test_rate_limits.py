from datetime import UTC, datetime

from leagues.rate_limits import HOUR, MINUTE, RateLimit

START = datetime(2030, 1, 1, 12, 0, 30, tzinfo=UTC)


def test_the_period_slides_and_a_refusal_is_not_counted(time_machine):
    def wait_at(minutes, key="ann"):
        time_machine.move_to(START + minutes * MINUTE, tick=False)
        return RateLimit(2, HOUR).consume(key)

    assert [wait_at(0), wait_at(20), wait_at(30)] == [0, 0, 30 * 60]
    assert wait_at(30, key="bob") == 0
    assert [wait_at(60), wait_at(61)] == [0, 19 * 60]
