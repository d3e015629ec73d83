"""Every kind of mail, and every way to connect, through a real SMTP server."""

import ssl
import subprocess
from contextvars import copy_context
from datetime import timedelta
from typing import get_args

import pytest
import time_machine
from aiosmtpd.smtp import AuthResult
from django.utils import timezone

from gamemaster.controls import advance
from gamemaster.game_checks import check_games
from hosting.environment import inbox_settings, mail_sender, mail_settings
from leagues.arrival import more_saves_wait
from leagues.mail import RUSH_WAIT, queue_mail
from leagues.models.mail import KINDS, Kind
from leagues.sessions import set_deadline
from messaging.letters import WRITERS
from messaging.outbox import retry_now, send_due
from messaging.replies.codes import issue_code
from messaging.replies.incoming import read_mail
from messaging.replies.mailbox import Fetched
from messaging.replies.receiving import receive
from messaging.replies.switch import choose_replies, setting_of
from tests.games import send
from tests.mail_server import part
from tests.market import bid, play_to_auction

PASSWORD = "a/b@c#d?e:f"
REFUSALS = ["530 Log in first", "554 5.7.1 Relay access denied", "550 5.4.5 Daily quota exceeded"]
one_rule_set = pytest.mark.parametrize("rules", ["mswl"])


def cause_a_reminder(club):
    session = club.game.open_session
    set_deadline(session, session.opened_at + timedelta(hours=10))
    check_games(timezone.now() + timedelta(hours=9))


def cause_a_bid_receipt(club):
    play_to_auction(club.game)
    bid(club, {})


def cause_an_answer(club):
    code = issue_code(setting_of(club), club.game.open_session.key, "sheet", "")
    receive(read_mail(Fetched(f"From: ann@example.org\n\n{code}".encode(), timezone.now())))


# For the kinds that are written as they are sent. A new one fails the test until it is added.
CAUSES = {
    "reminder": cause_a_reminder,
    "receipt": send,
    "report": lambda club: advance(club.game),
    "bid_receipt": cause_a_bid_receipt,
    "sheet": lambda club: choose_replies(club, is_on=True, addresses=[]),
    "reply": cause_an_answer,
}


@one_rule_set
def test_a_receipt_waits_for_the_rush_to_pass(club, mail_server):
    club.game.mail.all().delete()
    rush = copy_context()
    rush.run(more_saves_wait.set, True)
    rush.run(send, club)
    send_due()
    assert club.game.mail.get().state == "waiting"
    with time_machine.travel(timezone.now() + RUSH_WAIT):
        send_due()
    assert club.game.mail.get().state == "sent"


def test_every_kind_of_mail_outlasts_each_refusal_and_arrives_whole(club, mail_server, settings):
    game = club.game
    settings.DEFAULT_FROM_EMAIL = mail_sender("Zoë's League, Est. 1999 <gm@example.org>")
    settings.INBOX = inbox_settings("imap://orders@example.org:password@localhost", "")
    assert set(CAUSES) == set(WRITERS) and set(KINDS) == set(get_args(Kind))
    for kind in [*CAUSES, *(KINDS.keys() - CAUSES.keys())]:
        if kind in CAUSES:
            CAUSES[kind](club)
        else:
            queue_mail(game, club.manager, kind, "News of Åkesson", "Åkesson & Co.")
        mail = game.mail.filter(kind=kind, to=club.manager).latest("pk")
        game.mail.exclude(pk=mail.pk).delete()
        for refusal in REFUSALS:
            mail_server.refusals = {"ann@example.org": refusal}
            send_due()
            retry_now(game)
        assert not mail_server.received
        mail_server.refusals = {}
        send_due()

        message = mail_server.received.pop()
        subject = message["Subject"].partition(" [FP-")[0]
        assert (message["To"], subject) == ("ann@example.org", mail.subject)
        assert [each.display_name for each in message["From"].addresses] == [
            "Zoë's League, Est. 1999"
        ]
        assert not any(each.defects for each in message.walk())
        unsubscribe = message["List-Unsubscribe"].strip(" <>")
        assert unsubscribe.endswith(f"/{kind}/")
        assert unsubscribe in part(message, "plain") and unsubscribe in part(message, "html")
        assert mail.text in part(message, "plain")


@pytest.mark.parametrize("refusal", [None, *REFUSALS])
def test_account_mail_arrives_or_its_refusal_is_logged(admin_client, mail_server, caplog, refusal):
    addresses = ["admin@example.com", "new@example.org"]
    mail_server.refusals = dict.fromkeys(addresses, refusal or "250 OK")
    assert admin_client.post("/accounts/password/reset/", {"email": addresses[0]}).url
    assert admin_client.post("/accounts/email/", {"email": addresses[1]}).url
    send_due()
    texts = {message["To"]: part(message, "plain") for message in mail_server.received}
    if refusal:
        assert caplog.text.count(refusal[4:]) == 2
    else:
        assert "http://127.0.0.1:8000/accounts/password/reset/key/" in texts[addresses[0]]
        assert "http://127.0.0.1:8000/accounts/confirm-email/" in texts[addresses[1]]


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's context, with a certificate that only this test's client trusts."""
    make = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key "
        "-out certificate -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    return context


@one_rule_set
@pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
@pytest.mark.parametrize(
    ("scheme", "option"),
    [("smtps", "ssl_context"), ("smtp+ssl", "ssl_context"), ("smtp+tls", "tls_context")],
)
def test_mail_is_sent_over_tls_with_a_login(game, gm, mail_server, settings, tls, scheme, option):
    logins = []

    def authenticate(server, session, envelope, mechanism, login):
        logins.append(tuple(login))
        return AuthResult(success=True)

    mail_server.close()
    mail_server.open(authenticator=authenticate, auth_require_tls=False, **{option: tls})
    url = f"{scheme}://gm@example.org:{PASSWORD}@127.0.0.1:{mail_server.port}"
    for name, value in mail_settings(url).items():
        setattr(settings, name, value)
    queue_mail(game, gm, "gm", "Hello", "Text")
    send_due()
    assert len(mail_server.to("gina")) == 1
    assert logins == [(b"gm@example.org", PASSWORD.encode())]
