from datetime import timedelta

from celery import current_app
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from analysis.models import Analysis
from gamemaster import game_checks, tasks
from gamemaster.run import due_sessions
from hosting.task_process import take_calls
from leagues.models import ChatChannel, Game, Session
from leagues.sessions import set_deadline
from tests.factories import ClubFactory, GameFactory
from tests.games import play_to_league_matches, send
from tests.market import bid

SWEEP, HOUR = timedelta(seconds=settings.SWEEP_SECONDS), timedelta(hours=1)


def waiting_game(number):
    """It has all that a sweep looks for, and is waiting for one manager."""
    game = GameFactory(slug=f"game-{number}", runs_when_ready=True)
    club = ClubFactory(game=game, number=play_to_league_matches(game).home.number)
    ChatChannel.objects.create(game=game, service="slack", topics=[])
    Analysis.objects.update_or_create(game=game, turn=game.turn, defaults={"due": False})
    game.open_session.opened_at -= 48 * HOUR
    set_deadline(game.open_session, timezone.now() + HOUR)
    return club


def sweep():
    """Run a sweep and every task that it leads to. Returns their names."""
    queues, names = list(settings.CELERY_TASK_QUEUES), []
    list(take_calls(queues))  # What other tests have left.
    tasks.sweep()
    for call in take_calls(queues):
        names.append(call.task)
        current_app.tasks[call.task](*call.args, **call.kwargs)
    return names


def test_an_idle_sweep_does_no_more_with_more_games(db, monkeypatch):
    monkeypatch.setattr(game_checks, "BATCH_SIZE", 2)
    costs = []
    for numbers in (range(2), range(2, 6)):
        for number in numbers:
            waiting_game(number)
        sweep()
        assert all(game.mail.filter(kind="reminder").count() == 1 for game in Game.objects.all())
        with CaptureQueriesContext(connection) as queries:
            names = sweep()
        costs.append((len(queries), names))
    assert costs[0] == costs[1]


def test_every_game_has_its_turn(db, monkeypatch):
    monkeypatch.setattr(game_checks, "BATCH_SIZE", 2)
    games, looked_at = [waiting_game(number).game for number in range(3)], []
    Session.objects.update(check_at=None)
    monkeypatch.setattr(game_checks, "queue_reminders", lambda game, now: looked_at.append(game))
    now = timezone.now()
    for sweeps in range(2):
        game_checks.check_games(now + sweeps * SWEEP)
    assert sorted(looked_at, key=lambda game: game.pk) == games


def test_a_reminder_and_an_early_run_need_not_wait_for_their_batch(
    db, monkeypatch, time_machine, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(game_checks, "_next_batch", lambda now: [])
    club = waiting_game(1)
    set_deadline(club.game.open_session, timezone.now() + 25 * HOUR)
    for hours, reminders in ((0, 0), (1, 1)):
        time_machine.move_to(timezone.now() + hours * HOUR)
        game_checks.check_games(timezone.now())
        assert club.game.mail.filter(kind="reminder").count() == reminders
    with django_capture_on_commit_callbacks(execute=True):
        send(club)
        bid(club, {})
    assert game_checks.check_games(timezone.now()) == [due_sessions(timezone.now()).get().pk]


def test_only_sweeps_and_runs_are_in_the_runs_queue():
    current_app.loader.import_default_modules()
    names = {name for name in current_app.tasks if not name.startswith("celery.")}
    queues = {name: current_app.amqp.router.route({}, name)["queue"].name for name in names}
    assert {name for name in names if queues[name] == "runs"} == {
        tasks.sweep.name,
        tasks.run_session.name,
    }
    assert set(queues.values()) == set(settings.CELERY_TASK_QUEUES)
