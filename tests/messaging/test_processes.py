"""Real processes and a real mail server."""

import pytest

from tests.servers import wait_until

SET_UP = """
from datetime import timedelta
from django.utils import timezone
from leagues.mail import queue_mail
from leagues.sessions import set_deadline
from tests.factories import ClubFactory, GameFactory, UserFactory
from tests.games import play_to_league_matches
game = GameFactory()
ann = UserFactory(username="ann")
ClubFactory(game=game, number=play_to_league_matches(game).home.number, manager=ann)
game.open_session.opened_at -= timedelta(days=6)
set_deadline(game.open_session, timezone.now() + timedelta(hours=1))
for number in range({letters}):
    queue_mail(game, ann, "gm", f"Letter {{number}}", "Text")
"""
SEND_TOGETHER = """
import pathlib, time
from django.utils import timezone
from messaging.outbox import send_due
from gamemaster.game_checks import check_games
print("Ready")
while not pathlib.Path("go").exists():
    time.sleep(0.005)
check_games(timezone.now())
send_due()
"""
RUN_NOW = """
import time
from django.utils import timezone
from leagues.models import Game
from leagues.sessions import set_deadline
session = Game.objects.get().open_session
set_deadline(session, timezone.now(), forced=True)
while not session.played_at:
    time.sleep(0.05)
    session.refresh_from_db()
"""
# With this timeout, only the test can free a sender.
PATIENT = """
from farpost.settings import *
CELERY_BEAT_SCHEDULE["sweep"]["schedule"] = 0.5
EMAIL_TIMEOUT = 3600
"""


def set_up(host, mail_server, letters):
    done = host.run("shell", "-c", SET_UP.format(letters=letters))
    assert done.returncode == 0, done.stderr
    host.env["EMAIL_URL"] = f"smtp://127.0.0.1:{mail_server.port}"


@pytest.mark.parametrize("stack", ["embedded_host", "production_host"])
def test_three_senders_at_once_send_each_mail_and_the_reminder_once(stack, mail_server, request):
    host = request.getfixturevalue(stack)
    set_up(host, mail_server, letters=40)
    senders = [host.start("shell", "-c", SEND_TOGETHER) for _ in range(3)]
    for sender in senders:
        host.wait_for_output(sender, "Ready")
    (host.folder / "go").touch()
    assert [sender.wait(120) for sender in senders] == [0, 0, 0]
    subjects = [message["Subject"] for message in mail_server.received]
    assert len(subjects) == len(set(subjects)) == 41


@pytest.mark.parametrize("stack", ["embedded_host", "production_host"])
def test_a_session_is_played_while_the_mail_server_hangs(stack, mail_server, request):
    host = request.getfixturevalue(stack)
    set_up(host, mail_server, letters=1)
    mail_server.stalls = True
    (host.folder / "patient.py").write_text(PATIENT)
    host.env["DJANGO_SETTINGS_MODULE"] = "patient"
    if stack == "embedded_host":
        host.start_python("-m", "django", "serve", "--port", 0)
    else:
        options = "worker", "--concurrency", 1, "--without-mingle", "--queues"
        host.start_celery(*options, "runs", "--beat")
        host.start_celery(*options, "messages", "--hostname", "messages")
    wait_until(mail_server.stalled.is_set)
    assert host.run("shell", "-c", RUN_NOW).returncode == 0
    assert not mail_server.received
    mail_server.stalls = False
    wait_until(lambda: any("Letter 0" in each["Subject"] for each in mail_server.received))
