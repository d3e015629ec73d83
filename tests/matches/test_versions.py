"""The hourly limit on versions, which must never keep a manager from ordering in time."""

from datetime import timedelta

import pytest

from gamemaster.controls import pause
from leagues.rate_limits import Busy
from matches.models import Orders
from tests.games import send
from tests.order_forms import Tab

MINUTE = timedelta(minutes=1)


@pytest.fixture
def rules():
    return "mswl"


def flood(club, at, count=100, by=None):
    where = {"club": club, "season": 1, "session": club.game.open_session.number}
    Orders.objects.bulk_create(
        Orders(**where, number=number, data={}, sent_at=at, sent_by=by or club.manager)
        for number in range(1, count + 1)
    )


def test_the_101st_version_in_an_hour_waits_for_the_hour_to_end(game, club):
    start = game.open_session.deadline - 300 * MINUTE
    flood(club, start, count=99)
    hundredth = send(club, arrived=start)
    assert send(club, arrived=start) == hundredth  # A double click is no new version.
    with pytest.raises(Busy, match="Try again in 40 minutes") as refusal:
        send(club, game.rulebook.Orders(), arrived=start + 20 * MINUTE)
    assert refusal.value.seconds == 2400
    assert send(club, game.rulebook.Orders(), arrived=start + 60 * MINUTE).number == 101


def test_the_limit_lifts_for_the_last_quarter_of_an_hour(game, club):
    deadline = game.open_session.deadline
    flood(club, deadline - 20 * MINUTE)
    with pytest.raises(Busy, match="Try again in 1 minute"):
        send(club, arrived=deadline - 16 * MINUTE)
    assert send(club, arrived=deadline - 15 * MINUTE).number == 101
    assert send(club, game.rulebook.Orders(), arrived=deadline).number == 102


def test_a_deadline_that_passed_in_a_pause_lifts_nothing(game, club):
    later = game.open_session.deadline + MINUTE
    pause(game)
    flood(club, later)
    with pytest.raises(Busy):
        send(club, arrived=later)


def test_nobody_else_can_use_up_a_managers_versions(game, club, gm):
    start = game.open_session.deadline - 300 * MINUTE
    flood(club, start, by=gm)
    assert send(club, arrived=start).number == 101


def test_the_form_says_why_and_keeps_what_was_entered(game, club, fixture):
    flood(club, game.open_session.opened_at)
    tab = Tab(club).set(fixture.number, hardness__Df=2).press("send")
    assert "You can send 100 versions" in tab.html
    assert tab.open().values[f"m{fixture.number}-hardness-Df"] == ["2"]
    assert club.orders.count() == 100
