"""A hundred games due at the same moment, on PostgreSQL and Redis."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from django.db.models import Max, Min
from django.utils import timezone

from benchmarks.games import found_game, matches_by_club
from benchmarks.processes import call, embedded_host, on_production_stack, stop_all
from benchmarks.rows import Row, wall
from gamemaster.controls import advance
from gamemaster.models import Run
from gamemaster.run import due_sessions
from gamemaster.tasks import sweep
from leagues.models import Game, Session
from leagues.sessions import GRACE, set_deadline
from tests.host import Host

GAMES = 100
MAX_SECONDS = 1800


class Outcome(NamedTuple):
    run_once: int
    seconds: float


def crowd() -> Iterator[Row]:
    with embedded_host() as host, on_production_stack(host) as postgres:
        call(host, _found_games)
        founded, rates = host.env["DATABASE_URL"], []
        for workers in 1, 2:
            host.env["DATABASE_URL"] = postgres.new_database(copy_of=founded)
            run_once, seconds = _play(host, workers)
            rates.append(GAMES / seconds * 60)
            yield Row(
                f"{GAMES} games due at once, {workers} worker{'s' * (workers > 1)}",
                f"{run_once} run once, {rates[-1]:.0f} a minute ({rates[-1] / rates[0]:.2f} times)",
                wall(seconds),
                "each run once",
                run_once == GAMES,
            )


def _found_games() -> None:
    """Half of each rule set, at the rulebook's size, with their first matches to play."""
    for number in range(GAMES):
        game = found_game(("mswl", "manager")[number % 2], slug=f"game-{number}")
        if not matches_by_club(game):
            advance(game)


def _play(host: Host, workers: int) -> Outcome:
    sessions = call(host, _make_all_due)
    for number in range(workers):
        options = "--concurrency", 1, "--hostname", f"worker{number}", "--loglevel", "INFO"
        host.wait_for_output(host.start_celery("worker", *options), "ready.")
    outcome = call(host, _wait_for, sessions)
    stop_all(host)
    return outcome


def _make_all_due() -> list[int]:
    sessions, deadline = [game.open_session for game in Game.objects.all()], timezone.now() - GRACE
    for session in sessions:
        set_deadline(session, deadline)
    return [session.pk for session in sessions]


def _wait_for(session_ids: list[int]) -> Outcome:
    """Sweeps as often as beat does. Beat itself would also start a backup, in a worker's time."""
    for second in range(MAX_SECONDS):
        if second % settings.SWEEP_SECONDS == 0:
            sweep.delay()
        if not due_sessions(timezone.now()).exists():
            break
        time.sleep(1)
    time.sleep(5)  # For the duplicate tasks that later sweeps have queued.
    sessions = Session.objects.filter(pk__in=session_ids)
    run_once = sum(
        (session.attempts, session.game.turn) == (1, session.run_turn)
        and Run.objects.filter(game=session.game, turn__gt=session.turn).count() == 1
        for session in sessions
    )
    span = sessions.aggregate(first=Min("attempted_at"), last=Max("played_at"))
    return Outcome(run_once, (span["last"] - span["first"]).total_seconds())
