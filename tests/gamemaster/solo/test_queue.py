from datetime import timedelta

import pytest
from django.utils import timezone

from gamemaster import tasks
from gamemaster.controls import run_now
from gamemaster.models import Run, SoloRun
from gamemaster.solo import queue
from gamemaster.solo.games import delete_solo_game
from tests.solo_games import fresh


@pytest.fixture
def rules():
    return "mswl"


def press(game):
    queue.enqueue(game, (1, 1))
    tasks.queue_solo_run()


def test_a_due_league_goes_before_every_solo_session_that_has_not_begun(game, start_solo, worker):
    solos = [start_solo() for _ in range(3)]
    for solo in solos:
        press(solo)
    worker.step()
    run_now(game, (1, 1))
    tasks.sweep()
    worker.drain()
    order = [run.game for run in Run.objects.order_by("pk")]
    assert order == [solos[0], game, solos[1], solos[2]]


def test_a_league_that_is_due_but_cannot_run_stops_no_solo_game(game, solo, worker, monkeypatch):
    monkeypatch.setattr("gamemaster.run.must_wait_for_mailbox", lambda session: True)
    run_now(game, (1, 1))
    press(solo)
    worker.drain()
    assert (fresh(game).turn, fresh(solo).turn) == (0, 1)


def test_one_is_played_at_a_time_until_its_worker_is_taken_for_dead(
    start_solo, worker, time_machine
):
    dead, waiting = start_solo(), start_solo()
    press(dead)
    SoloRun.objects.update(is_playing=True, started_at=timezone.now())
    press(waiting)
    queue.play_queued(SoloRun.objects.latest("pk").pk)  # As a second worker might.
    tasks.sweep()
    worker.drain()
    assert not Run.objects.exists()
    time_machine.move_to(timezone.now() + timedelta(seconds=61))
    tasks.sweep()
    worker.drain()
    assert (fresh(dead).turn, fresh(waiting).turn) == (0, 1)


def test_a_failure_or_a_deleted_game_does_not_block_the_line(start_solo, worker, monkeypatch):
    broken, deleted, sound = start_solo(), start_solo(), start_solo()
    for game in (broken, deleted, sound):
        press(game)
    delete_solo_game(deleted, deleted.solo_player)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(queue, "set_seasons_target", lambda game: 1 / 0)
        worker.step()
    worker.drain()
    assert (fresh(broken).turn, fresh(sound).turn) == (0, 1)
    assert not SoloRun.objects.exists()
