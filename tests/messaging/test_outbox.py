import sys
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from leagues.mail import queue_about, queue_mail
from leagues.models import Game
from messaging import letters, tasks
from messaging.outbox import send_due
from messaging.retries import prune
from tests.mail_server import part

MINUTE = timedelta(minutes=1)


@pytest.fixture
def rules():
    return "mswl"


@pytest.fixture
def write_to(db, django_user_model):
    """Mail needs a game, but not one that could be played."""
    game = Game.objects.create(slug="g", name="Sunday League", rules="mswl")

    def write(name, subject="Hello", text="Some news.", address=None):
        email = f"{name}@example.org" if address is None else address
        user, _ = django_user_model.objects.get_or_create(username=name, email=email)
        queue_mail(game, user, "trade", subject, text)
        return game.mail.latest("pk")

    return write


def state(mail):
    mail.refresh_from_db()
    return mail.state


def test_mail_is_sent_once_as_text_and_html_and_its_words_are_then_erased(write_to, mail_server):
    mail = write_to("ann")
    send_due()
    send_due()
    (message,) = mail_server.received
    assert message["Subject"] == "Sunday League: Hello"
    assert "Some news." in part(message, "plain") and "Some news." in part(message, "html")
    assert (state(mail), mail.text) == ("sent", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Hi\r\nBcc: eve@example.org", "Hi Bcc: eve@example.org"),
        ("=?utf-8?q?Not_this?= " + "long " * 30 + "end", None),
        ("Zoë’s <b>offer</b> & " + "é" * 120, None),
    ],
)
def test_what_users_type_stays_text(write_to, mail_server, typed, shown):
    write_to("ann", typed, "<script>1 & 2</script>\n.\n" + "x" * 2000)
    send_due()
    (message,) = mail_server.received
    assert message["Subject"].strip() == f"Sunday League: {shown or typed}"
    assert "Bcc" not in message
    assert "<script>1 & 2</script>" in part(message, "plain")
    assert "&lt;script&gt;1 &amp; 2" in part(message, "html")
    assert "<b>" not in part(message, "html")


def test_while_the_server_is_down_mail_waits_twice_as_long_each_time(
    write_to, mail_server, time_machine
):
    time_machine.move_to(timezone.now(), tick=False)
    mail = write_to("ann")
    mail_server.close()
    for minutes in (1, 2, 4, 8, 16, 32, 32):
        send_due()
        assert (state(mail), mail.due_at - timezone.now()) == ("waiting", minutes * MINUTE)
        time_machine.shift(minutes * MINUTE)
    mail_server.open()
    send_due()
    assert len(mail_server.to("ann")) == 1


def test_a_server_that_is_down_is_tried_once_and_not_once_a_mail(write_to, mail_server):
    waiting = [write_to(name) for name in ("ann", "bob", "cat")]
    mail_server.close()
    send_due()
    assert [(state(mail), mail.attempts) for mail in waiting] == [
        ("waiting", 1),
        ("waiting", 0),
        ("waiting", 0),
    ]


def test_a_bad_address_or_a_faulty_letter_holds_up_no_other(write_to, mail_server, monkeypatch):
    mail_server.refusals = {"gone@example.org": "550 Unknown", "full@example.org": "452 Later"}
    bad = [
        write_to("gone"),
        write_to("full"),
        write_to("odd", address="a@example.org\nBcc: b@example.org"),
        write_to("accent", address="zoë@"),
        write_to("none", address=""),
    ]
    monkeypatch.setitem(letters.WRITERS, "report", lambda mail: 1 / 0)
    queue_about(bad[0].game, [bad[0].to_id], "report", "Report", 1)
    write_to("ann")
    send_due()
    assert [state(mail) for mail in bad] == ["failed", "waiting", "failed", "failed", "dropped"]
    assert bad[0].game.mail.get(kind="report").state == "waiting"
    assert [message["To"] for message in mail_server.received] == ["ann@example.org"]


def test_mail_whose_sender_died_is_sent_after_15_minutes(
    write_to, mail_server, monkeypatch, time_machine
):
    write_to("ann")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("messaging.outbox.make_message", lambda mail: sys.exit())
        send_due()
    time_machine.move_to(timezone.now() + 14 * MINUTE)
    send_due()
    assert not mail_server.received
    time_machine.shift(2 * MINUTE)
    send_due()
    assert len(mail_server.received) == 1


def test_mail_does_not_wait_for_a_clock_that_was_set_back(write_to, mail_server, time_machine):
    write_to("ann")
    time_machine.move_to(timezone.now() - 60 * MINUTE)
    send_due()
    assert len(mail_server.received) == 1


@pytest.mark.parametrize(
    ("command", "reply", "codes"),
    [
        ("RCPT", "530 Authentication required", "530"),
        ("RCPT", "530 5.7.0 Must issue a STARTTLS command first", "530 5.7.0"),
        ("RCPT", "554 5.7.1 <ann@example.org>: Relay access denied", "554 5.7.1"),
        ("RCPT", "550 5.4.5 Daily user sending limit exceeded", "550 5.4.5"),
        ("RCPT", "550 relay not permitted", "550"),
        ("RCPT", "550 Unrouteable address. Sender verify failed", "550"),
        ("MAIL", "530 5.7.0 Authentication required", "530 5.7.0"),
        ("DATA", "550 5.4.5 Daily user sending limit exceeded", "550 5.4.5"),
        ("DATA", "554 Message rejected: Email address is not verified", "554"),
    ],
)
def test_mail_waits_while_the_server_refuses_the_site_and_the_gm_and_owner_are_told(
    club, gm, client, admin_client, mail_server, command, reply, codes
):
    game = club.game
    mail_server.replies = {command: reply}
    mail_server.refusals = {"ann@example.org": reply} if command == "RCPT" else {}
    queue_mail(game, club.manager, "trade", "An offer", "For Pike.")
    send_due()
    client.force_login(gm)
    console, outbox = (reverse(f"admin:{name}", args=[game.slug]) for name in ("console", "outbox"))
    for page in (client.get(console), client.get(outbox), admin_client.get("/admin/")):
        assert f"mail ({codes})" in page.text
        assert "has been refused" not in page.text and "ann@" not in page.text
    mail_server.replies = mail_server.refusals = {}
    client.post(outbox)
    send_due()
    assert "For Pike." in part(mail_server.to("ann")[0], "plain")
    assert "refuses" not in admin_client.get("/admin/").text


def test_mail_fails_if_the_server_blames_its_address_or_its_size(write_to, mail_server):
    mail_server.refusals = {"gone@example.org": "550 5.1.1 Not here"}
    mail_server.replies = {"DATA": "552 5.3.4 Too big"}
    gone, big = write_to("gone"), write_to("ann")
    send_due()
    assert (state(gone), gone.why) == ("failed", "The address was refused.")
    assert (state(big), big.why) == ("failed", "The mail server rejected it.")


def test_mail_is_dropped_after_a_week_and_deleted_after_30_days(
    write_to, mail_server, time_machine
):
    old = write_to("ann")
    time_machine.move_to(timezone.now() + timedelta(days=8))
    new = write_to("bob")
    send_due()
    assert (state(old), state(new)) == ("dropped", "sent")
    prune(timezone.now() + timedelta(days=23))
    assert list(new.game.mail.all()) == [new]


def test_a_transaction_asks_for_a_sender_once_and_only_after_its_commit(
    write_to, mail_server, monkeypatch, django_capture_on_commit_callbacks
):
    asked = []
    monkeypatch.setattr(tasks.send_mail, "delay", lambda: asked.append("send_mail"))
    monkeypatch.setattr(tasks.send_chat, "delay", lambda: asked.append("send_chat"))
    with django_capture_on_commit_callbacks(execute=True):
        write_to("ann")
        write_to("bob")
        assert not asked
    assert asked == ["send_mail"]


def test_without_a_mail_server_mail_stays_and_the_console_says_so(game, gm, client):
    queue_mail(game, gm, "gm", "Hello", "Text")
    tasks.send_mail()
    assert game.mail.get().attempts == 0
    client.force_login(gm)
    for page in ("admin:console", "admin:outbox"):
        assert "stays in the outbox" in client.get(reverse(page, args=[game.slug])).text


def test_the_outbox_page_hides_who_got_what_and_can_retry(club, gm, client, mail_server):
    game = club.game
    queue_mail(game, club.manager, "trade", "An offer for Pike", "He is yours for 900k.")
    mail_server.close()
    send_due()
    url = reverse("admin:outbox", args=[game.slug])
    client.force_login(club.manager)
    assert client.get(url).status_code == 403
    client.force_login(gm)
    page = client.get(url).text.partition("<main")[2]
    assert "be reached" in page
    assert not any(secret in page for secret in ("Pike", "900k", "rade", club.name, "ann@"))
    mail_server.open()
    client.post(url)
    send_due()
    assert len(mail_server.to("ann")) == 1
