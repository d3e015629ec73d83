"""Turning a fetched mail into who sent it, what it says, and whether a person wrote it."""

import re
from dataclasses import dataclass
from datetime import datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import getaddresses
from hashlib import sha256

from django.conf import settings
from inscriptis import get_text

from messaging.replies.mailbox import Fetched

MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,248}>")
# RFC 3834 asks for Auto-Submitted. Older programs mark their mail with one of these.
ROBOT_HEADERS = ("X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Failed-Recipients")
ROBOT_PRECEDENCES = ("auto_reply", "bulk", "junk", "list")
ROBOT_SENDERS = ("mailer-daemon", "postmaster")
ROBOT_SUBJECT = re.compile(
    r"\s*(auto(matic)?[ -]?(reply|response)?:|out of (the )?office|undeliver)", re.IGNORECASE
)


@dataclass(frozen=True, kw_only=True)
class Incoming:
    sender: str  # In lower case. Empty unless From has exactly one address.
    body: str
    # The subject and then every part, since a bounce has the site's mail as an attachment.
    all_text: str
    message_id: str
    replies_to: list[str]  # The ids of the mail before it in its thread.
    fingerprint: str
    arrived: datetime
    is_too_big: bool
    is_automatic: bool
    is_from_site: bool  # The mailbox may also be a manager's own, and so get their sheets.


def read_mail(fetched: Fetched) -> Incoming:
    message = message_from_bytes(fetched.data, policy=policy.default)
    senders = getaddresses(_raw(message, "From"))
    sender = senders[0][1].lower() if len(senders) == 1 else ""
    subject = str(message.get("Subject", ""))
    chosen = message.get_body(("plain", "html"))
    body = _text_of(chosen) if chosen else ""
    others = [
        _decoded(part)
        for part in message.walk()
        if part is not chosen and part.get_content_maintype() == "text"
    ]
    own_id = MESSAGE_ID.search(_header(message, "Message-ID"))
    # A second delivery has other Received headers, so the bytes themselves would not do.
    identity = own_id[0] if own_id else fetched.arrived.timestamp()
    thread = f"{_header(message, 'In-Reply-To')} {_header(message, 'References')}"
    return Incoming(
        sender=sender,
        body=body,
        all_text="\n".join([subject, body, *others]),
        message_id=own_id[0] if own_id else "",
        replies_to=MESSAGE_ID.findall(thread)[:100],
        fingerprint=sha256(ascii([identity, sender, subject, body]).encode()).hexdigest(),
        arrived=fetched.arrived,
        is_too_big=fetched.is_too_big,
        is_automatic=_is_automatic(message, sender, subject),
        is_from_site=settings.SITE_URL in _header(message, "List-Unsubscribe"),
    )


def _raw(message: EmailMessage, name: str) -> list[str]:
    """Unparsed, because the standard parser raises errors on some malformed headers."""
    return [value for key, value in message.raw_items() if key.lower() == name.lower()]


def _header(message: EmailMessage, name: str) -> str:
    return " ".join(_raw(message, name)).strip()


def _is_automatic(message: EmailMessage, sender: str, subject: str) -> bool:
    return (
        _header(message, "Auto-Submitted").lower()[:2] not in ("", "no")
        or any(name in message for name in ROBOT_HEADERS)
        or _header(message, "Precedence").lower() in ROBOT_PRECEDENCES
        or _header(message, "Return-Path") == "<>"
        or message.get_content_type() == "multipart/report"
        or sender.partition("@")[0] in ROBOT_SENDERS
        or ROBOT_SUBJECT.match(subject) is not None
    )


def _text_of(part: EmailMessage) -> str:
    text = _decoded(part).replace("\r\n", "\n").replace("\0", "")
    if part.get_content_subtype() == "html":
        return str(get_text(text))
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, cut_spaces=str(part.get_param("delsp")).lower() == "yes")
    return text


def _decoded(part: EmailMessage) -> str:
    try:
        return str(part.get_content())
    except LookupError:  # Python doesn't know the character set, but a code is ASCII in any.
        part.set_param("charset", "utf-8")
        return str(part.get_content())


def _unflowed(text: str, *, cut_spaces: bool) -> str:
    """Join the lines that a mail program wrapped, which RFC 3676 ends with a space."""
    lines: list[list[str]] = []
    open_depth = None
    for line in text.split("\n"):
        words = line.lstrip(">")
        depth, words = len(line) - len(words), words.removeprefix(" ")
        if depth != open_depth:
            lines.append([">" * depth + " " if depth else ""])
        goes_on = words.endswith(" ") and words != "-- "
        lines[-1].append(words[:-1] if goes_on and cut_spaces else words)
        open_depth = depth if goes_on else None
    return "\n".join("".join(pieces) for pieces in lines)
