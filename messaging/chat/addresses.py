"""Reading the address that a GM pastes, and deciding which hosts the site may post to.

An address is a secret, so no message here quotes any part of one.
"""

import re
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit

from django.conf import settings

from engine.problems import Problem, Refused
from leagues.models import ChatChannel

Service = ChatChannel.Service

OWN_HOSTS = {
    "discord.com": Service.DISCORD,
    "ptb.discord.com": Service.DISCORD,
    "canary.discord.com": Service.DISCORD,
    "discordapp.com": Service.DISCORD,
    "hooks.slack.com": Service.SLACK,
    "hooks.slack-gov.com": Service.SLACK,
    "api.telegram.org": Service.TELEGRAM,
}
BOT_TOKEN = r"\d+:[\w-]+"
# The first group is the part that is kept. Servers that copy Slack's webhooks use /hooks/.
PATHS = {
    Service.DISCORD: r"(/api(?:/v\d+)?/webhooks/\d+/[\w-]+)(?:/slack|/github)?/?",
    Service.SLACK: r"(/services(?:/\w+){3}|/hooks(?:/[\w-]+){1,2})/?",
    Service.TELEGRAM: rf"(/bot{BOT_TOKEN})(?:/\w*)?",
}
# What comes with an address that is copied from a message or a document.
WRAPPING = re.compile(r"[\s\u200b-\u200f\u2060\ufeff<>\"'`“”‘’]")

NOT_ALLOWED = (
    "This site posts only to Discord, Slack and Telegram. Its owner can allow another host with "
    "FARPOST_CHAT_HOSTS."
)
NOT_AN_ADDRESS = (
    "That is not a webhook's address or a bot's token. A link to the channel, or an invitation to "
    "it, won't work. The steps on this page say what to copy."
)
NO_CHAT = (
    "Say which Telegram chat to post in. Paste a link to any message in it, or give its @name or "
    "its number."
)


def read_address(typed: str, telegram_chat: str = "") -> tuple[Service, str]:
    """The service, and the exact address to post to. It makes no connection."""
    parts = _split(typed)
    own = OWN_HOSTS.get(parts.netloc)
    if own:
        parts = parts._replace(scheme="https")
    for service in [own] if own else Service:
        if path := re.fullmatch(PATHS[service], unquote(parts.path), re.ASCII):
            if not is_allowed(parts.geturl()):
                raise Refused(Problem("secret_address", NOT_ALLOWED))
            kept, query = path[1], dict(parse_qsl(parts.query))
            if service == Service.TELEGRAM:
                kept, query = f"{kept}/sendMessage", _telegram_query(query, telegram_chat)
            else:
                query = _numbers(query, "thread_id")
            return service, parts._replace(path=kept, query=urlencode(query), fragment="").geturl()
    raise Refused(Problem("secret_address", NOT_AN_ADDRESS))


def is_allowed(address: str) -> bool:
    """The scheme, host and port must all match, so a lookalike or a login before an @ fails."""
    parts = urlsplit(address)
    origins = {*(f"https://{host}" for host in OWN_HOSTS), *settings.CHAT_ORIGINS}
    return f"{parts.scheme}://{parts.netloc}" in origins


def _split(typed: str) -> SplitResult:
    text = WRAPPING.sub("", typed)
    if token := re.fullmatch(rf"(?:bot)?({BOT_TOKEN})", text):
        text = f"api.telegram.org/bot{token[1]}"
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        raise Refused(Problem("secret_address", NOT_AN_ADDRESS)) from None
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return parts._replace(netloc=parts.netloc.lower().removesuffix(usual_port))


def _telegram_query(query: dict[str, str], typed: str) -> dict[str, str]:
    chat = WRAPPING.sub("", typed or query.get("chat_id", "")).replace("−", "-")
    # A link to a message names the chat, then the topic if the group has topics, then the message.
    link = r"(?:https?://)?t\.me/(?:c/(\d+)|([a-z]\w{3,}))(?:/(\d+)(?=/\d))?(?:/\d*)?(?:\?.*)?"
    if found := re.fullmatch(link, chat, re.ASCII | re.IGNORECASE):
        number, name, topic = found.groups()
        # The general topic is number 1, and Telegram refuses a post that names it.
        thread = {"message_thread_id": topic} if topic and topic != "1" else {}
        return {"chat_id": f"-100{number}" if number else f"@{name}", **thread}
    if found := re.fullmatch(r"(?:https://web\.telegram\.org/a/#)?(-?\d+|@\w+)", chat, re.ASCII):
        return {"chat_id": found[1], **({} if typed else _numbers(query, "message_thread_id"))}
    raise Refused(Problem("telegram_chat", NO_CHAT))


def _numbers(query: dict[str, str], name: str) -> dict[str, str]:
    return {name: query[name]} if query.get(name, "").isdecimal() else {}
