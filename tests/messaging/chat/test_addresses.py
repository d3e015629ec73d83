"""Addresses are only read here. Nothing is sent to any of them."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from engine.problems import Refused
from hosting.environment import chat_origins
from messaging.chat.addresses import NO_CHAT, NOT_ALLOWED, NOT_AN_ADDRESS, read_address

pytestmark = pytest.mark.usefixtures("only_this_machine")

HOOK = "/api/webhooks/42/a-B_c"
DISCORD = f"https://discord.com{HOOK}"
SLACK = "https://hooks.slack.com/services/T1/B2/xYz"
TELEGRAM = "https://api.telegram.org/bot42:a-B_c/sendMessage"


def refusal(*typed):
    with pytest.raises(Refused) as refused:
        read_address(*typed)
    return refused.value.problems[0].message


@pytest.mark.parametrize(
    "typed",
    [
        DISCORD,
        f" <{DISCORD}>\n",
        f"“{DISCORD}/”\u200b",
        f"discord.com{HOOK}",
        f"HTTP://Discord.com{HOOK}",
        f"https://discord.com:443{HOOK}/slack?wait=false#top",
        "https://discord.com/api/webhooks/\n42/a-B_c",
    ],
)
def test_an_address_is_read_as_people_paste_it(typed):
    assert read_address(typed) == ("discord", DISCORD)


def test_slack_and_a_discord_thread():
    assert read_address(SLACK) == ("slack", SLACK)
    assert read_address(f"{DISCORD}?thread_id=9&x=1") == ("discord", f"{DISCORD}?thread_id=9")


@pytest.mark.parametrize(
    ("chat", "query"),
    [
        ("-1007", "chat_id=-1007"),
        ("@league", "chat_id=%40league"),
        ("https://t.me/league", "chat_id=%40league"),
        ("t.me/league/55", "chat_id=%40league"),
        ("https://t.me/c/7/55?single", "chat_id=-1007"),
        ("https://t.me/c/7/3/55", "chat_id=-1007&message_thread_id=3"),
        ("https://t.me/c/7/1/55", "chat_id=-1007"),
        ("https://web.telegram.org/a/#-88", "chat_id=-88"),
    ],
)
def test_telegram_takes_a_token_and_a_chat(chat, query):
    read = ("telegram", f"{TELEGRAM}?{query}")
    assert read_address("42:a-B_c", chat) == read
    assert read_address(f"{TELEGRAM}?chat_id=1&message_thread_id=2", chat) == read
    assert read_address(read[1]) == read


@pytest.mark.parametrize("chat", ["", "Our league", "https://t.me/+invitation"])
def test_telegram_needs_a_chat(chat):
    assert refusal("42:a-B_c", chat) == NO_CHAT


@pytest.mark.parametrize(
    "origin",
    [
        "https://chat.example",
        "https://discord.com.example",
        "https://discord.com@chat.example",
        "https://chat.example\\@discord.com",
        "https://discord.com:8443",
        "https://dіscord.com",
        "ftp://chat.example",
    ],
)
def test_other_hosts_are_refused(origin):
    assert refusal(origin + HOOK) == NOT_ALLOWED


@pytest.mark.parametrize(
    "typed",
    [
        "hello",
        "https://[",
        "https://discord.com/channels/1/2",
        "https://discord.gg/invitation",
        f"{DISCORD}/../../users/@me",
        f"{DISCORD}%0d%0aHost:x",
        f"https://hooks.slack.com{HOOK}",
    ],
)
def test_only_a_webhook_is_an_address(typed):
    assert refusal(typed) == NOT_AN_ADDRESS


def test_the_owner_allows_a_host_with_its_scheme_and_port(settings):
    settings.CHAT_ORIGINS = chat_origins("Chat.example, http://inside.example:8065/")
    for origin in ("https://chat.example", "http://inside.example:8065"):
        assert read_address(f"{origin}/hooks/abc") == ("slack", f"{origin}/hooks/abc")
    for origin in ("http://chat.example", "https://a.chat.example", "http://inside.example:80"):
        assert refusal(f"{origin}/hooks/abc") == NOT_ALLOWED


def test_a_whole_address_in_the_setting_is_refused_and_not_quoted():
    with pytest.raises(ImproperlyConfigured, match="FARPOST_CHAT_HOSTS") as refused:
        chat_origins("https://chat.example/hooks/hush")
    assert "hush" not in str(refused.value)
