"""Both stacks, left to their own schedules."""

import smtplib

import pytest

from tests.imap_server import ADDRESS
from tests.mail_server import part
from tests.messaging.replies.mail_programs import iphone
from tests.servers import wait_until

SET_UP = """
from messaging.replies.switch import choose_replies
from tests.factories import ClubFactory, GameFactory
from tests.games import play_to_league_matches
game = GameFactory()
number = play_to_league_matches(game).home.number
club = ClubFactory(game=game, number=number, manager__username="ann")
choose_replies(club, is_on=True, addresses=[])
"""


@pytest.mark.parametrize("stack", ["embedded_host", "production_host"])
def test_a_reply_gets_one_receipt(stack, mailbox, mail_server, request):
    host = request.getfixturevalue(stack)
    host.env |= {
        "EMAIL_URL": f"smtp://127.0.0.1:{mail_server.port}",
        "INBOX_URL": mailbox.url,
        "INBOX_ADDRESS": ADDRESS,
    }
    (host.folder / "quick.py").write_text(
        'from farpost.settings import *\nCELERY_BEAT_SCHEDULE["sweep"]["schedule"] = 0.5\n'
    )
    done = host.run("shell", "-c", SET_UP)
    assert done.returncode == 0, done.stderr
    host.env["DJANGO_SETTINGS_MODULE"] = "quick"
    if stack == "embedded_host":
        host.start_python("-m", "django", "serve", "--port", 0)
    else:
        host.start_celery("worker", "--concurrency", 2, "--beat", "--without-mingle")

    (sheet,) = wait_until(lambda: mail_server.received)
    with smtplib.SMTP("127.0.0.1", mail_server.port, "localhost") as smtp:
        smtp.send_message(iphone(sheet, "SEND"))
    (receipt,) = wait_until(
        lambda: [mail for mail in mail_server.received if "Orders received" in mail["Subject"]]
    )
    assert "END OF SHEET" in part(receipt, "plain")
    wait_until(lambda: not mailbox.contents())
