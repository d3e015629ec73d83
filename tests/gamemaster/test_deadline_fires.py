"""Real processes see a deadline pass, on both stacks."""

from tests.servers import wait_until

BRING_DEADLINE_NEAR = """
from datetime import timedelta
from django.utils import timezone
from gamemaster.controls import start
from leagues.models import Game
from leagues.sessions import GRACE, set_deadline
game = Game.objects.get()
start(game)
set_deadline(game.open_session, timezone.now() - GRACE + timedelta(seconds=2))
"""


def make_game_nearly_due(host):
    assert host.run("newgame", "t", "--rules", "mswl", "--divisions", 1).returncode == 0
    assert host.run("shell", "-c", BRING_DEADLINE_NEAR).returncode == 0


def sessions_played(host):
    return {line.split(",")[1] for line in host.run("csv", "t", "results").stdout.splitlines()[1:]}


def test_a_worker_and_beat_on_redis_play_the_session(production_host):
    make_game_nearly_due(production_host)
    production_host.start_celery("worker", "--concurrency", 1)
    production_host.start_celery("beat")
    wait_until(lambda: sessions_played(production_host))
    assert sessions_played(production_host) == {"1"}


def test_serve_plays_the_session_by_itself(host):
    make_game_nearly_due(host)
    host.start("serve", "--port", 0)
    wait_until(lambda: sessions_played(host))
    assert sessions_played(host) == {"1"}
