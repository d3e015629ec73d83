import re
from io import BytesIO

import pytest
from django.contrib.sessions.models import Session

from community import posts
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from leagues.chat import channel_of
from leagues.models import ChatPost
from tests.chat_server import PATHS, SECRET
from tests.pages import client_for, page_url, words
from tests.zip_files import all_text

pytestmark = pytest.mark.parametrize("rules", ["mswl"])
CHOICES = {"topics": ["results", "announcements"], "shows_scores": "on"}


@pytest.fixture
def press(game, gm):
    client = client_for(gm)

    def press(button, **fields):
        response = client.post(
            page_url("admin:chat", game), {button: "", **CHOICES, **fields}, follow=True
        )
        assert SECRET not in response.text
        return words(response.text)

    return press


@pytest.mark.parametrize("service", PATHS)
def test_a_gm_pastes_an_address_and_presses_test(game, chat_server, press, service):
    page = press("test", secret_address=chat_server.address(service))
    assert f"Connected to {service.title()}" in page
    (message,) = chat_server.new_messages()
    assert message.startswith("Mswl: This is a test.")
    assert [entry.text for entry in game.log.all()[:2]] == [
        "The group chat now gets results and announcements.",
        f"A group chat on {service.title()} was connected.",
    ]


def test_choices_are_saved_with_no_post(game, chat_server, press):
    chat_server.connect(game)
    press("save", topics=["results"], shows_scores="")
    assert (channel_of(game).topics, channel_of(game).shows_scores) == (["results"], False)
    assert game.log.first().text == "The group chat now gets results without scores."
    assert chat_server.attempts == 0


def test_a_failed_test_says_why_and_keeps_the_address_that_works(game, chat_server, press):
    before = chat_server.connect(game, "slack")
    chat_server.status = 404
    assert "Discord refuses the address (404)" in press(
        "save", secret_address=chat_server.address()
    )
    assert (channel_of(game).address, channel_of(game).trouble) == (before.address, "")


def test_a_host_that_is_not_allowed_is_not_called(game, chat_server, press, settings):
    settings.CHAT_ORIGINS = []
    assert "only to Discord, Slack and" in press("test", secret_address=chat_server.address())
    assert (chat_server.attempts, channel_of(game)) == (0, None)


@pytest.mark.parametrize("button", ["save", "test"])
def test_an_old_tab_is_asked_for_an_address(press, button):
    assert "Paste the chat's address" in press(button)


def test_a_new_address_gets_the_posts_that_were_waiting(game, gm, chat_server, press):
    chat_server.connect(game, "slack")
    posts.publish(game, gm, "announcement", "Some words.", "Delayed")
    chat_server.next_statuses = [410]
    assert chat_server.new_messages() == []
    assert "The chat is failing" in press("save")
    assert "failing" not in press("test", secret_address=chat_server.address())
    assert "Delayed" in chat_server.new_messages()[1]


def test_a_telegram_chat_can_be_changed_without_the_token(game, chat_server, press):
    chat_server.connect(game, "telegram")
    press("save", telegram_chat="https://t.me/c/99/5")
    assert chat_server.received[0][1]["chat_id"] == "-10099"


def test_tests_are_limited(game, chat_server, press):
    chat_server.connect(game)
    pages = [press("test") for _ in range(11)]
    assert "10 tests in a minute" in pages[-1]
    assert chat_server.attempts == 10


def test_disconnecting_forgets_the_address_and_its_posts(game, gm, chat_server):
    chat_server.connect(game)
    posts.publish(game, gm, "announcement", "Some words.", "Unsent")
    client_for(gm).post(page_url("admin:disconnect_chat", game))
    assert (channel_of(game), ChatPost.objects.count()) == (None, 0)


def test_an_archive_has_no_address_so_a_copy_posts_nothing(game, chat_server, press):
    press("test", secret_address=chat_server.address())
    archive = BytesIO()
    export_game(game, archive)
    assert SECRET not in all_text(archive.getvalue())
    assert channel_of(import_game(archive, "copy")) is None


def test_an_expired_login_does_not_keep_the_address(game, gm, chat_server):
    client, url = client_for(gm), page_url("admin:chat", game)
    author = re.search(r'name="form_author" value="(.+?)"', client.get(url).text)[1]
    client.logout()
    fields = {"form_author": author, "secret_address": chat_server.address()}
    assert "fill in the form again" in client.post(url, fields, follow=True).text
    assert SECRET not in str([each.get_decoded() for each in Session.objects.all()])
