"""Points at which a test can see a site's processes pass, or stop them until it is ready.

| Gate    | Where                                                                    |
|---------|--------------------------------------------------------------------------|
| arrived | A save of orders or bids has arrived, and has yet to ask for the lock    |
| saving  | It has the lock and has written its version, but has not committed       |
| counted | A run's attempt has been counted, and the run has yet to ask for the lock|
| playing | The run has written its results, but has not committed                   |
| done    | A task for the session has ended, whatever it did                        |

A file in the working folder, GAME.GATE.passes, gains each caller's process id. GAME.GATE.shut
keeps callers waiting for as long as it is there.
"""

import os
import time
from datetime import timedelta
from pathlib import Path

from django.apps import AppConfig
from django.core.signals import request_started
from django.db import connection


def gate(game, name):
    with Path(f"{game.slug}.{name}.passes").open("a") as passes:
        print(os.getpid(), file=passes)
    while Path(f"{game.slug}.{name}.shut").exists():
        time.sleep(0.02)


def put_gate_before(module, function, name, game_of=lambda game: game):
    original = getattr(module, function)

    def gated(first, *arguments, **options):
        gate(game_of(first), name)
        return original(first, *arguments, **options)

    setattr(module, function, gated)


def set_patience(**_):
    """A file called `impatient` stands for the 20 seconds that SQLite waits for its write lock."""
    if connection.vendor == "sqlite":
        wait = 0 if Path("impatient").exists() else connection.settings_dict["OPTIONS"]["timeout"]
        connection.cursor().execute(f"PRAGMA busy_timeout={wait * 1000}")


class Gates(AppConfig):
    name = "tests.faults"
    path = str(Path(__file__).parent)  # Django can't find it if another checkout is installed.

    def ready(self):
        from auctions import bids
        from gamemaster import run, tasks
        from leagues.models import Game
        from matches import orders
        from web.desk.orders import views

        put_gate_before(views, "locked", "arrived")
        put_gate_before(bids, "locked_for", "arrived", lambda club: club.game)
        put_gate_before(orders, "queue_about", "saving")
        put_gate_before(bids, "queue_about", "saving")
        put_gate_before(run, "_attempt", "counted")
        put_gate_before(run, "open_session", "playing")

        def run_if_due(session_id):
            game = Game.objects.get(sessions=session_id)
            try:
                return run.run_if_due(session_id)
            finally:
                gate(game, "done")

        tasks.run_if_due = run_if_due
        # A file called `hasty` stands for the five minutes that a run may take.
        tasks.run_session.delay = lambda *arguments: tasks.run_session.apply_async(
            arguments, **({"time_limit": 4} if Path("hasty").exists() else {})
        )
        # Tests needn't wait for a retry, and a duplicate task can't shelter behind the wait.
        run.RETRY_AFTER = timedelta()
        request_started.connect(set_patience)
