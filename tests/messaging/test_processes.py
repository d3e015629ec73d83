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
from messaging.reminders import queue_reminders
print("Ready")
while not pathlib.Path("go").exists():
    time.sleep(0.005)
queue_reminders(timezone.now())
send_due()
"""
# The first sweep sets the sender going. With this timeout, only the test can free it.
STALL_THEN_RUN = """
import pathlib, time
from django.conf import settings
from django.utils import timezone
from gamemaster import tasks
from hosting.embedded import embedded_celery
from leagues.models import Game
from leagues.sessions import set_deadline
settings.EMAIL_TIMEOUT = 3600
session = Game.objects.get().open_session
with embedded_celery():
    while not pathlib.Path("go").exists():
        time.sleep(0.05)
    set_deadline(session, timezone.now(), forced=True)
    tasks.queue_run(session.pk)
    while not session.played_at:
        time.sleep(0.05)
        session.refresh_from_db()
    print("Played")
    time.sleep(3600)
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


def test_the_embedded_worker_plays_a_session_while_the_mail_server_hangs(
    embedded_host, mail_server
):
    host = embedded_host
    set_up(host, mail_server, letters=1)
    mail_server.stalls = True
    site = host.start("shell", "-c", STALL_THEN_RUN)
    wait_until(mail_server.stalled.is_set)
    (host.folder / "go").touch()
    host.wait_for_output(site, "Played")
    assert not mail_server.received
    mail_server.stalls = False
    wait_until(lambda: any("Your report" in each["Subject"] for each in mail_server.received))
