"""Delivery, and what happens when a chat service is slow, down or refuses."""

import logging
import threading
from datetime import timedelta

import pytest
from django.db import connections
from django.utils import timezone

from community import posts
from gamemaster.controls import advance
from gamemaster.reopening import reopen
from gamemaster.tasks import check_games
from leagues.mail import queue_mail
from leagues.models import ChatPost
from messaging.chat import wording
from messaging.chat.outbox import send_due
from messaging.retries import prune
from messaging.tasks import send_chat, send_mail
from tests.chat_server import PATHS, SECRET, ChatServer
from tests.factories import GameFactory
from tests.pages import client_for, page_url, words

pytestmark = pytest.mark.parametrize("rules", ["mswl"])
MINUTE = timedelta(minutes=1)


def announce(game, title="News", body="Some words."):
    return posts.publish(game, game.gms.get(), "announcement", body, title)


def console(game):
    return words(client_for(game.gms.get()).get(page_url("admin:console", game)).text)


@pytest.mark.parametrize(
    ("service", "path", "options"),
    [
        (
            "discord",
            PATHS["discord"] + "?wait=true",
            {"allowed_mentions": {"parse": []}, "flags": 4},
        ),
        ("slack", PATHS["slack"], {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}),
        (
            "telegram",
            f"/bot42:{SECRET}/sendMessage",
            {"chat_id": "-1007", "link_preview_options": {"is_disabled": True}},
        ),
    ],
)
def test_a_club_called_everyone_pings_nobody(game, fixture, chat_server, service, path, options):
    chat_server.connect(game, service, topics=["results"])
    game.clubs.filter(pk=fixture.home_id).update(name="@everyone")
    advance(game)
    send_due()
    ((asked, body),) = chat_server.received
    text = body.pop("content" if service == "discord" else "text")
    assert (asked, body) == (path, options)
    assert "@\u200beveryone" in text
    assert "@everyone" not in text


@pytest.mark.parametrize("status", [500, 404, 429, None])
def test_posts_wait_and_then_arrive_in_order(game, chat_server, time_machine, caplog, status):
    caplog.set_level(logging.DEBUG)
    time_machine.move_to(timezone.now(), tick=False)
    chat_server.connect(game, "slack")
    chat_server.status = status
    announce(game, "First")
    announce(game, "Second")
    for minutes, attempts in ((0, 1), (1, 2), (1, 2), (1, 3)):
        time_machine.shift(minutes * MINUTE)
        send_due()
        assert chat_server.attempts == attempts
    page = console(game)
    assert "The group chat is failing. Slack " in page
    assert "was not sent" in caplog.text
    assert SECRET not in caplog.text + page

    chat_server.status = 200
    time_machine.shift(4 * MINUTE)
    assert [text.split("\n")[0] for text in chat_server.new_messages()] == [
        "Mswl: First",
        "Mswl: Second",
    ]
    assert "is failing" not in console(game)


def test_a_long_post_goes_on_where_it_stopped_and_when_the_service_says(
    game, chat_server, time_machine
):
    chat_server.connect(game, "discord")
    lines = [f"Line {number} of a long announcement" for number in range(150)]
    announce(game, body="\n".join(lines))
    chat_server.next_statuses, chat_server.answer_headers = [200, 429], {"Retry-After": "300"}
    first = chat_server.new_messages()
    time_machine.move_to(timezone.now() + 4 * MINUTE)
    assert (len(first), chat_server.new_messages()) == (1, [])
    time_machine.shift(2 * MINUTE)
    assert "\n".join(first + chat_server.new_messages()).splitlines()[2:-1] == lines


def test_a_post_that_is_rejected_or_unwritten_does_not_stop_the_next(
    game, chat_server, monkeypatch
):
    chat_server.connect(game, "discord", topics=["results", "announcements"])
    monkeypatch.setitem(wording.WRITERS, "results", lambda *_: 1 / 0)
    chat_server.next_statuses = [400]
    announce(game, "First")
    advance(game)
    announce(game, "Last")
    (message,) = chat_server.new_messages()
    assert "Last" in message
    assert [post.state for post in ChatPost.objects.order_by("pk")] == ["failed", "failed", "sent"]


def test_a_slow_chat_times_out_and_other_games_go_on(game, gm, chat_server, settings, monkeypatch):
    monkeypatch.setattr("messaging.chat.delivery.TIMEOUT_SECONDS", 0.5)
    slow, other = ChatServer(), GameFactory(slug="other", gm=gm)
    try:
        settings.CHAT_ORIGINS += [slow.origin]
        slow.may_answer.clear()
        for server, each in ((slow, game), (chat_server, other)):
            server.connect(each)
            announce(each)
        (message,) = chat_server.new_messages()
    finally:
        slow.close()
    assert message.startswith("Other: News")
    assert "didn't answer in time" in console(game)


def test_a_redirect_is_not_followed(game, chat_server):
    chat_server.connect(game)
    chat_server.next_statuses = [307]
    chat_server.answer_headers = {"Location": chat_server.address("slack")}
    announce(game)
    assert (chat_server.new_messages(), chat_server.attempts) == ([], 1)
    assert "leads elsewhere (307)" in console(game)


def test_a_host_that_is_no_longer_allowed_is_not_called(game, chat_server, settings):
    chat_server.connect(game)
    settings.CHAT_ORIGINS = []
    announce(game)
    assert (chat_server.new_messages(), chat_server.attempts) == ([], 0)
    assert "no longer allows" in console(game)


def test_a_post_is_dropped_after_a_week_and_deleted_after_thirty_days(
    game, chat_server, time_machine
):
    chat_server.connect(game)
    announce(game)
    time_machine.move_to(timezone.now() + timedelta(days=8))
    assert chat_server.new_messages() == []
    assert ChatPost.objects.get().state == "dropped"
    prune(timezone.now() + timedelta(days=23))
    assert not ChatPost.objects.exists()


def test_the_sweep_queues_the_post_about_a_deadline(game, chat_server, time_machine):
    chat_server.connect(game, topics=["deadline"])
    time_machine.move_to(game.open_session.deadline - timedelta(hours=2))
    check_games()
    assert chat_server.new_messages()[0].startswith("Mswl: 2 hours to go.\n")


@pytest.mark.django_db(transaction=True)
def test_a_chat_that_hangs_holds_up_neither_a_run_nor_mail(rules, gm, chat_server, mail_server):
    game = GameFactory(rules=rules, gm=gm)
    chat_server.connect(game, topics=["announcements", "results"])
    chat_server.may_answer.clear()
    announce(game)
    hanging = threading.Thread(target=lambda: (send_chat(), connections.close_all()))
    hanging.start()
    assert chat_server.called.wait(30)

    advance(game)
    queue_mail(game, gm, "gm", "Meanwhile", "Some words.")
    send_chat()  # A second task leaves the chat to the first.
    send_mail()
    assert (game.turn, len(mail_server.to("gina")), chat_server.received) == (1, 1, [])

    chat_server.may_answer.set()
    hanging.join()
    assert len(chat_server.received) == 2


def test_a_restore_drops_the_posts_that_may_have_been_sent_since_the_backup(game, chat_server):
    chat_server.connect(game, "slack", topics=["announcements"])
    announce(game)
    assert ChatPost.objects.filter(state="waiting").count() == 1
    reopen(game, "Restored.", "after a restore")
    send_due()
    assert not chat_server.received


def test_a_new_post_asks_for_the_chats_sender(
    game, chat_server, monkeypatch, django_capture_on_commit_callbacks
):
    chat_server.connect(game)
    connections["default"].run_on_commit.clear()  # The test's own transaction never commits.
    asked = []
    monkeypatch.setattr(send_chat, "delay", lambda: asked.append("send_chat"))
    with django_capture_on_commit_callbacks(execute=True):
        announce(game)
    assert asked == ["send_chat"]
