"""A thousand small games, idle and then due at the same moment, on PostgreSQL and Redis."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from datetime import timedelta
from functools import partial
from statistics import median
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.db.models import Max, Min
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from analysis.models import Analysis
from benchmarks.processes import call, embedded_host, on_production_stack, stop_all
from benchmarks.rows import Row, wall
from gamemaster.models import Run
from gamemaster.run import due_sessions
from gamemaster.tasks import check_games, sweep
from leagues.models import ChatChannel, Game, Mail, Session
from leagues.sessions import GRACE, set_deadline
from messaging.tasks import send_chat, send_mail
from tests.factories import ClubFactory, GameFactory
from tests.host import Host

FEW, GAMES, WORKERS = 10, 1000, 2
SWEEPS = 9
MAX_SECONDS = 1800


class Outcome(NamedTuple):
    run_once: int
    seconds: float


class Sweep(NamedTuple):
    seconds: float
    queries: int


def crowd() -> Iterator[Row]:
    with embedded_host() as host, on_production_stack(host) as postgres:
        call(host, _found_games, range(FEW))
        call(host, _settle)
        small = copy(host)
        small.env = host.env | {"DATABASE_URL": postgres.new_database(host.env["DATABASE_URL"])}
        with ThreadPoolExecutor() as pool:
            shares = [range(FEW + first, GAMES, WORKERS) for first in range(WORKERS)]
            list(pool.map(partial(call, host, _found_games), shares))
        call(host, _settle)
        # In turns, since the machine's speed drifts.
        pairs = [(call(small, _idle_sweep), call(host, _idle_sweep)) for _ in range(3)]
        few, many = map(min, zip(*pairs, strict=True))
        ratio = many.seconds / few.seconds
        yield Row(
            f"An idle sweep, {GAMES:,} games against {FEW}",
            f"{ratio:.2f} times ({many.queries} / {few.queries} queries)",
            wall(many.seconds, few.seconds),
            "2 times",
            ratio <= 2,
        )
        run_once, seconds = _play(host)
        yield Row(
            f"{GAMES:,} games due at once, {WORKERS} workers",
            f"{run_once:,} run once, {GAMES / seconds * 60:.0f} a minute",
            wall(seconds),
            "each run once",
            run_once == GAMES,
        )


def _found_games(numbers: range) -> None:
    """Games of four clubs, half of each rule set, with all that a sweep looks for.

    Each has a chat, may run early, and is waiting for a manager with two hours to go.
    """
    for number in numbers:
        rules = ("mswl", "manager")[number % 2]
        game = GameFactory.create(rules=rules, slug=f"game-{number}", runs_when_ready=True)
        ClubFactory.create(game=game, manager__username=game.slug)
        ChatChannel.objects.create(game=game, service="slack", topics=[])
        Analysis.objects.update_or_create(game=game, turn=0, defaults={"due": False})
        game.open_session.opened_at -= timedelta(days=7)
        set_deadline(game.open_session, timezone.now() + timedelta(hours=2))


def _settle() -> None:
    """Queue the reminders, and take them as sent."""
    check_games()
    Mail.objects.update(state=Mail.State.SENT)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")  # As PostgreSQL would by itself within a minute.


def _idle_sweep() -> Sweep:
    """A sweep with the tasks that it queues. It is wall time, so the database's work counts."""

    def timed() -> float:
        start = time.perf_counter()
        for task in sweep, check_games, send_mail, send_chat:
            task()
        return time.perf_counter() - start

    seconds = median(timed() for _ in range(SWEEPS))
    with CaptureQueriesContext(connection) as queries:
        timed()
    return Sweep(seconds, len(queries))


def _play(host: Host) -> Outcome:
    sessions = call(host, _make_all_due)
    for number in range(WORKERS):
        options = "--concurrency", 1, "--hostname", f"worker{number}", "--loglevel", "INFO"
        worker = host.start_celery("worker", "--queues", "runs", *options)
        host.wait_for_output(worker, "ready.")
    outcome = call(host, _wait_for, sessions)
    stop_all(host)
    return outcome


def _make_all_due() -> list[int]:
    sessions, deadline = [game.open_session for game in Game.objects.all()], timezone.now() - GRACE
    for session in sessions:
        set_deadline(session, deadline)
    return [session.pk for session in sessions]


def _wait_for(session_ids: list[int]) -> Outcome:
    """Sweeps as often as beat does."""
    for second in range(MAX_SECONDS):
        if second % settings.SWEEP_SECONDS == 0:
            sweep.apply_async(expires=60)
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
