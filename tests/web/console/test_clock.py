from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from engine.inputs import Size
from gamemaster.controls import advance, postpone
from gamemaster.run import run_if_due
from gamemaster.uptime import note_sweep
from leagues.models import Game
from tests.factories import ClubFactory, GameFactory
from tests.games import send
from web.common.forms import SessionForm


@pytest.fixture
def rules():
    return "mswl"


def test_the_console_shows_who_has_sent_orders(console, club, rival):
    send(club)
    assert "1 of 2 sent" in console.get("console")
    assert "1 club yet to send orders" in console.client.get("/admin/").text


def test_an_early_run_lists_the_missing_clubs_and_marks_no_nmr(console, game, club, rival):
    send(club)
    session, now = game.open_session, SessionForm.now(game)
    question = console.get("run_now")
    assert f"{rival} (bob)" in question and f"{club} (ann)" not in question
    assert "Being played" in console.post("run_now", **now)
    assert run_if_due(session.pk)
    rival.refresh_from_db()
    assert rival.detail["nmrs"] == 0
    assert (game.log.first().by, "early" in game.log.first().text) == ("gina", True)


def test_a_second_click_on_run_now_does_not_play_the_next_session(console, game):
    session, now = game.open_session, SessionForm.now(game)
    console.post("run_now", **now)
    run_if_due(session.pk)
    assert "no longer the open one" in console.post("run_now", **now)
    assert not game.open_session.forced


def test_a_postponement_is_read_in_the_games_time_zone(console, game):
    year = timezone.now().year + 1
    with time_machine.travel(datetime(year, 1, 10, tzinfo=UTC)):
        console.client.force_login(game.gms.get())
        console.submit("postpone", deadline=f"{year}-07-01T20:00")
    assert game.open_session.deadline == datetime(year, 7, 1, 19, tzinfo=UTC)


@pytest.mark.parametrize(("typed", "error"), [("2001-01-01", "future"), ("9999-12-30", "a year")])
def test_a_deadline_must_be_within_the_coming_year(console, game, typed, error):
    before = game.open_session.deadline
    assert error in console.submit("postpone", deadline=typed)
    assert game.open_session.deadline == before


def test_pause_and_resume_need_a_post(console, game):
    assert "clock is stopped" not in console.get("pause")
    assert "clock is stopped" in console.post("pause")
    console.post("start")
    assert game.status == "running"


def test_a_silent_worker_needs_attention(console):
    note_sweep(timezone.now() - timedelta(minutes=5))
    assert "silent for 5" in console.get("console")
    note_sweep(timezone.now())
    assert "silent for" not in console.get("console")


@pytest.mark.parametrize(("hours", "kept"), [(25, True), (23, False)])
def test_resuming_keeps_a_deadline_that_is_a_day_away_or_more(console, game, hours, kept):
    deadline = timezone.now() + timedelta(hours=hours)
    postpone(game, game.open_session.key, deadline)
    console.post("pause")
    console.post("start")
    assert (game.open_session.deadline == deadline) == kept


@pytest.mark.parametrize(
    "name", ["admin:console", "admin:managers", "public:log", "public:jobs", "public:fairness"]
)
@pytest.mark.slow
def test_queries_do_not_grow_with_a_games_size_or_age(client, gm, name):
    client.force_login(gm)
    counts = []
    for clubs, sessions in ((4, 1), (8, 3)):
        game = GameFactory(
            rules="mswl", slug=f"of-{clubs}", size=Size(divisions=1, clubs=clubs), gm=gm
        )
        for club in game.clubs.all()[: clubs // 2]:
            ClubFactory(game=game, number=club.number)
        for _ in range(sessions):
            advance(game)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(reverse(name, args=[game.slug])).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_held_session_is_explained_and_postponing_releases_it(console, game, club):
    with time_machine.travel(game.open_session.due_at + timedelta(hours=1)):
        assert not run_if_due(game.open_session.pk)
        assert "is held. The site was down" in console.get("console")
        console.submit(
            "postpone",
            deadline=f"{timezone.now() + timedelta(days=2):%Y-%m-%dT%H:%M}",
        )
    assert game.status == "running"


@pytest.mark.parametrize("status", ["paused", "waiting"])
def test_a_deadline_chosen_while_the_clock_is_stopped_holds(console, game, status):
    Game.objects.update(status=status)
    deadline = timezone.now() + timedelta(hours=3)
    assert "as long as the game is" in postpone(game, game.open_session.key, deadline)
    assert "The deadline will be" in console.get("console")
    console.post("start")
    assert game.open_session.deadline == deadline


def test_a_deadline_that_passed_while_the_clock_was_stopped_is_moved(console, game):
    console.post("pause")
    postpone(game, game.open_session.key, timezone.now() + timedelta(hours=3))
    with time_machine.travel(timezone.now() + timedelta(hours=4)):
        console.post("start")
        assert game.open_session.deadline > timezone.now() + timedelta(days=3)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2031-10-26T01:30", datetime(2031, 10, 26, 0, 30, tzinfo=UTC)),
        ("2031-03-30T01:30", datetime(2031, 3, 30, 1, 30, tzinfo=UTC)),
    ],
)
def test_an_hour_that_the_clocks_repeat_or_skip_is_read_as_the_rhythm_reads_it(
    console, game, typed, meant
):
    with time_machine.travel(datetime(2031, 3, 1, tzinfo=UTC)):
        console.client.force_login(game.gms.get())
        console.submit("postpone", deadline=typed)
    assert game.open_session.deadline == meant
