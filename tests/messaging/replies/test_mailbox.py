"""The mailbox itself: its address, its faults, and what a run does about them."""

import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connections
from django.utils import timezone

from gamemaster import tasks
from gamemaster.controls import postpone, run_now
from gamemaster.uptime import note_sweep
from hosting.environment import inbox_settings
from leagues.claims import claim
from leagues.models import Game
from leagues.sessions import set_deadline
from messaging.models import Inbox
from messaging.replies import mailbox as imap
from messaging.replies import polling
from messaging.replies.incoming import read_mail
from messaging.replies.mailbox import Fetched, check_mailbox
from messaging.replies.polling import read_mailbox
from messaging.replies.receiving import receive
from tests.games import send
from tests.mail_server import part
from tests.messaging.replies.mail_programs import gmail
from web.console.alerts import alerts, owner_alerts

SECOND = timedelta(seconds=1)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" imaps://a@example.org:p@/s:s@Example.org ", ("example.org", 993, "tls", "INBOX")),
        ("imap://a%40example.org:p@/s:s@example.org/", ("example.org", 143, "starttls", "INBOX")),
        ("imap://a@example.org:p%40/s:s@example.org:993", ("example.org", 993, "tls", "INBOX")),
        (
            "imap://a@example.org:p@/s:s@[::1]:1143/In/Far%20Post",
            ("::1", 1143, "none", "In/Far Post"),
        ),
    ],
)
def test_only_a_mailbox_on_this_machine_is_read_without_encryption(typed, meant):
    inbox = inbox_settings(typed, "")
    assert (inbox.host, inbox.port, inbox.security, inbox.folder) == meant
    assert (inbox.user, inbox.password, inbox.address) == (
        "a@example.org",
        "p@/s:s",
        "a@example.org",
    )
    assert "p@/s:s" not in repr(inbox)


@pytest.mark.parametrize(
    "typed",
    [
        "pop3://a@example.org:hush@example.org",
        "imaps://a@example.org:hush",
        "imaps://a@example.org:hushé@example.org",
        "imaps://a:hush@example.org",
    ],
)
def test_a_wrong_setting_is_explained_without_its_password(typed):
    with pytest.raises(ImproperlyConfigured, match="INBOX_URL") as error:
        inbox_settings(typed, "")
    assert "hush" not in str(error.value)


def test_lines_that_were_wrapped_as_flowed_text_are_joined():
    head = b"Content-Type: text/plain; format=flowed; delsp=yes\r\n\r\n"
    body = b"Df: Fen \r\nton,  \r\nVogt\r\n> Mf: Kirk \r\n> by\r\n-- \r\nAnn"
    mail = read_mail(Fetched(head + body, timezone.now()))
    assert mail.body() == "Df: Fenton, Vogt\n> Mf: Kirkby\n-- \nAnn"


def test_html_keeps_its_lines_and_loses_its_layout():
    html = (
        b"Content-Type: text/html\r\n\r\n<title>Re</title>"
        b"<div style='margin-top:9999999em'>SEND</div>"
        b"<table><tr><td><p>Gk: <b>Pike</b></p></td><td><p>Ann</p></td></tr></table>"
        b"<span style='white-space:pre'>Df: Vogt\nMf: Kirkby</span>"
    )
    body = read_mail(Fetched(html, timezone.now())).body()
    assert len(body) < 60
    assert [line.strip() for line in body.splitlines() if line.strip()] == [
        "SEND",
        "Gk: Pike",
        "Ann",
        "Df: Vogt",
        "Mf: Kirkby",
    ]


def test_the_check_says_what_is_wrong(mailbox, dovecot, settings, monkeypatch, caplog):
    def check(**changes):
        settings.INBOX = replace(good, **changes)
        return check_mailbox()

    good = settings.INBOX
    encrypted = [{"security": "starttls"}, {"security": "tls", "port": dovecot.tls_port}]
    assert check() is None
    assert check(folder="Nowhere") == imap.NO_FOLDER
    assert [check(**each) for each in encrypted] == [imap.INSECURE] * 2
    monkeypatch.setenv("SSL_CERT_FILE", str(dovecot.certificate))
    assert [check(**each) for each in encrypted] == [None, None]
    assert check(password="hush") == imap.BAD_LOGIN
    with pytest.raises(CommandError, match="refuses the site's login"):
        call_command("inbox")
    assert "hush" not in caplog.text


@pytest.mark.parametrize("greeting", [b"", b"* OK [CAPABILITY IMAP4rev1] Ready\r\n"])
def test_a_server_that_hangs_or_never_finishes_is_given_up(greeting, settings, monkeypatch):
    def serve():
        with listener.accept()[0] as connection, suppress(OSError):
            connection.sendall(greeting)
            while not done.wait(0.02):
                connection.sendall(greeting and b"* OK Still here\r\n")

    monkeypatch.setattr(imap, "ANSWER_SECONDS", 0.2)
    monkeypatch.setattr(imap, "CONNECTION_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"imap://a@example.org:b@127.0.0.1:{listener.getsockname()[1]}"
        settings.INBOX, done = inbox_settings(url, ""), threading.Event()
        threading.Thread(target=serve, daemon=True).start()
        assert check_mailbox() == imap.UNREACHABLE
        done.set()


def test_two_workers_with_the_same_mail_make_one_version(transactional_db, ann):
    def work():
        together.wait()
        taken.append(receive(mail))
        connections.close_all()

    mail = read_mail(Fetched(bytes(gmail(ann.sheet_mail, "", ann.swap())), timezone.now()))
    together, taken = threading.Barrier(2), []
    workers = [threading.Thread(target=work) for _ in range(2)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert taken == [True, True] and ann.club.orders.count() == len(ann.new_mail()) == 1


def test_a_worker_leaves_the_mailbox_to_another_that_is_reading_it(ann):
    def hold_claim():
        with claim("mailbox"):
            together.wait()
            together.wait()
        connections.close_all()

    ann.post(gmail(ann.sheet_mail, "SEND"))
    together, other = threading.Barrier(2, timeout=10), threading.Thread(target=hold_claim)
    other.start()
    together.wait()
    read_mailbox()
    together.wait()
    other.join()
    assert ann.in_force() is None
    read_mailbox()
    assert ann.in_force()


@contextmanager
def eagerly(*queued):
    with pytest.MonkeyPatch.context() as patch:
        for task in queued:
            patch.setattr(task, "delay", task.run)
        yield


class Deadline:
    """The clock, stopped at the moment when the session's run is due."""

    def __init__(self, game, clock):
        self.game, self.clock, self.session = game, clock, game.open_session
        self.at = timezone.now().replace(microsecond=0) + 60 * SECOND
        set_deadline(self.session, self.at)
        clock.move_to(self.session.due_at, tick=False)

    def run(self, after=0):
        self.clock.shift(after * SECOND)
        note_sweep(timezone.now())
        turn = Game.objects.get(pk=self.game.pk).turn
        with eagerly(tasks.read_replies_then_run, tasks.run_session):
            tasks.run_session(self.session.pk)
        return Game.objects.get(pk=self.game.pk).turn > turn

    def status(self):
        return Game.objects.get(pk=self.game.pk).status


@pytest.fixture
def deadline(ann, time_machine):
    return Deadline(ann.club.game, time_machine)


def test_a_runs_worker_leaves_the_reading_to_another(deadline, monkeypatch):
    queued = []
    monkeypatch.setattr(tasks.read_replies_then_run, "delay", queued.append)
    tasks.run_session(deadline.session.pk)
    assert (queued, polling.inbox_state().read_at) == ([deadline.session.pk], None)


@pytest.fixture
def break_mailbox(settings):
    def change():
        good, settings.INBOX = settings.INBOX, replace(settings.INBOX, folder="Nowhere")
        return lambda: setattr(settings, "INBOX", good)

    return change


def test_a_run_uses_the_last_mail_that_the_server_had_in_time(ann, mailbox, deadline):
    late = gmail(ann.sheet_mail, "", ann.swap(1, 2))
    late["Date"] = deadline.at - 3600 * SECOND
    mailbox.put(gmail(ann.sheet_mail, "", ann.swap(0, 1)), at=deadline.at - SECOND)
    mailbox.put(late, at=deadline.at + SECOND)
    meant = ann.meant(ann.swap(0, 1)(ann.sheet))
    assert deadline.run()
    assert ann.club.game.runs.latest("turn").orders_used == [[ann.club.number, 1]]
    assert ann.in_force() == meant
    assert any("has passed" in part(mail, "plain") for mail in ann.new_mail())


def test_a_run_waits_a_minute_and_is_then_held_if_orders_may_be_unread(
    ann, mailbox, deadline, break_mailbox
):
    game = ann.club.game
    mailbox.put(gmail(ann.sheet_mail, "SEND"), at=deadline.at - SECOND)
    mend = break_mailbox()
    assert not deadline.run() and not deadline.run(after=59) and deadline.status() == "running"
    assert not deadline.run(after=1) and deadline.status() == "held"
    assert game.sessions.last().excuses_all
    for shown in (alerts(game), owner_alerts()):
        assert any(imap.NO_FOLDER in alert.text for alert in shown)

    mend()
    run_now(game, ann.key)
    assert deadline.run(after=1) and ann.in_force()
    assert not any("by reply" in alert.text for alert in alerts(game))


def test_a_run_goes_ahead_if_no_missing_orders_can_be_in_the_mailbox(
    ann, rival, mailbox, deadline, break_mailbox
):
    send(ann.club, arrived=deadline.at - 2 * SECOND)
    mailbox.put(gmail(ann.sheet_mail, "", ann.swap()), at=deadline.at - SECOND)
    mend = break_mailbox()
    assert not deadline.run() and deadline.run(after=60)
    mend()
    ann.new_mail()
    read_mailbox()
    assert "The mail came in time" in part(ann.new_mail()[0], "plain")


def test_the_gm_can_run_a_session_while_the_mailbox_is_failing(ann, deadline, break_mailbox):
    break_mailbox()
    postpone(ann.club.game, ann.key, timezone.now() + 600 * SECOND)
    run_now(ann.club.game, ann.key)
    assert deadline.run()


def test_a_game_with_no_codes_never_waits(club, mailbox, break_mailbox, time_machine):
    break_mailbox()
    assert Deadline(club.game, time_machine).run() and not Inbox.objects.exists()


def test_the_advance_command_reads_the_mailbox_first(ann):
    ann.post(gmail(ann.sheet_mail, "SEND"))
    call_command("advance", ann.club.game.slug)
    assert ann.club.game.runs.latest("turn").orders_used == [[ann.club.number, 1]]


def test_a_reply_is_not_lost_when_the_advance_command_fails(ann, monkeypatch):
    ann.post(gmail(ann.sheet_mail, "SEND"))
    monkeypatch.setattr("gamemaster.controls.play_open_session", lambda game: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        call_command("advance", ann.club.game.slug)
    read_mailbox()
    assert ann.in_force()


def test_a_reading_that_runs_out_of_time_carries_on_where_it_stopped(ann, mailbox, monkeypatch):
    monkeypatch.setattr(polling, "READING_SECONDS", 0)
    mailbox.put(b"Subject: Lunch\r\n\r\nAt one?")
    assert ann.send(gmail(ann.sheet_mail, "SEND")) == []
    assert polling.mailbox_trouble() == polling.BEHIND
    read_mailbox()
    assert ann.in_force() and not polling.mailbox_trouble()
