"""Turning a post's plain text into messages that each service shows as they were written.

Club names and announcements are users' text. None of it may ping anyone or become markup.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import quote

from leagues.models import ChatChannel

MAX_MESSAGES = 4
CUT = "… The rest is on the site:"
BREAK = "\u200b"  # A space with no width.
LINK = re.compile(r"(https?://[^\s<>]*[\w/=])")
EMOJI_CODE = re.compile(r":(?=[a-z_+-][\w+-]*:|\d{3,}:)")


@dataclass(frozen=True)
class Text:
    """A post in plain text. Its link comes last, and is kept even if the lines are cut."""

    lines: list[str]
    link: str


@dataclass(frozen=True)
class Format:
    limit: int  # The length of one message.
    escape_words: Callable[[str], str]
    escape_link: Callable[[str], str]
    body: Callable[[str], dict[str, object]]

    def escape(self, line: str) -> str:
        words_and_links = LINK.split(line)
        return "".join(
            self.escape_link(quote(part, safe="%/:?=&#+,;!$'()"))
            if index % 2
            else self.escape_words(part.replace("@", f"@{BREAK}"))
            for index, part in enumerate(words_and_links)
        )


def _for_discord(words: str) -> str:
    words = re.sub(r"[\\*_~`|<>\[\]]|^[#+-]", r"\\\g<0>", words)
    return EMOJI_CODE.sub(r"\\:", re.sub(r"^(\d+)\.(?= )", r"\1\\.", words))


def _for_slack(words: str) -> str:
    """Slack's pings and links are all written between < and >."""
    return html.escape(EMOJI_CODE.sub(f":{BREAK}", words), quote=False)


def _for_telegram(words: str) -> str:
    """Telegram finds commands and hashtags even in plain text."""
    return re.sub(r"(?<!\w)[/#](?=\w)", rf"\g<0>{BREAK}", words)


# Previews of links are off, because one could show a score.
FORMATS: dict[str, Format] = {
    ChatChannel.Service.DISCORD: Format(
        2000,
        _for_discord,
        "<{}>".format,
        # Flag 4 is SUPPRESS_EMBEDS.
        lambda text: {"content": text, "allowed_mentions": {"parse": []}, "flags": 4},
    ),
    ChatChannel.Service.SLACK: Format(
        4000,
        _for_slack,
        lambda link: html.escape(link, quote=False),
        lambda text: {"text": text, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False},
    ),
    ChatChannel.Service.TELEGRAM: Format(
        4096,
        _for_telegram,
        str,
        lambda text: {"text": text, "link_preview_options": {"is_disabled": True}},
    ),
}


def split_post(service: str, text: Text) -> list[str]:
    """Escape the post, and split it between lines. A very long one is cut short."""
    form = FORMATS[service]
    link = form.escape(text.link)
    room = form.limit - _length(f"\n{CUT}\n{link}")
    messages = [""]
    for line in text.lines:
        for piece in _pieces(" ".join(line.split()), form, room):
            joined = f"{messages[-1]}\n{piece}".lstrip()
            if _length(joined) <= room:
                messages[-1] = joined
            elif piece and len(messages) == MAX_MESSAGES:
                return [*messages[:-1], f"{messages[-1]}\n{CUT}\n{link}"]
            elif piece:
                messages.append(piece)
    return [*messages[:-1], f"{messages[-1]}\n{link}"]


def _pieces(line: str, form: Format, room: int) -> Iterator[str]:
    """Halve a line until each piece fits. Escaping comes last, so no escape is ever divided."""
    escaped = form.escape(line)
    if _length(escaped) <= room:
        yield escaped
        return
    middle = len(line) // 2
    ends = line.rfind(". ", middle // 2, middle) + 1, line.rfind(" ", 0, middle), middle
    at = next(end for end in ends if end > 0)
    yield from _pieces(line[:at], form, room)
    yield from _pieces(line[at:].lstrip(), form, room)


def _length(text: str) -> int:
    """In UTF-16 units, which is the strictest way that any of the services counts."""
    return len(text.encode("utf-16-le")) // 2
