"""Turning a fetched mail into who sent it, what it says, and whether a person wrote it."""

import re
from dataclasses import dataclass
from datetime import datetime
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from email.utils import getaddresses
from functools import cache
from hashlib import sha256

from django.conf import settings

from engine.problems import Refused
from messaging.replies.mailbox import Fetched

# Anyone can write to the mailbox, and the parsers are slow on extreme input.
MAX_CHARACTERS = 200_000  # A sheet has a few thousand, and a long thread quotes several.
MAX_TAGS, MAX_PARTS, MAX_SUBJECT, MAX_HEADER = 10_000, 100, 2_000, 400
TOO_LONG = "The mail's text is far too long. Leave out the older quotes."
# Other markup is dropped. Margins and tables would be drawn with spaces and blank lines.
LINE_TAGS = {"blockquote", "br", "div", "h1", "h2", "h3", "hr", "li", "p", "pre", "span"}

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
    part: MIMEPart | None  # The one that the sender wrote in.
    # The subject and then every part, since a bounce has the site's mail as an attachment.
    all_text: str
    message_id: str
    replies_to: list[str]  # The ids of the mail before it in its thread.
    fingerprint: str
    arrived: datetime
    is_too_big: bool
    is_automatic: bool
    is_from_site: bool  # The mailbox may also be a manager's own, and so get their sheets.

    def body(self) -> str:
        """The text, as plain lines. It is worked out only for a sender who has been checked."""
        return _text_of(self.part) if self.part else ""


def _policy() -> "policy.EmailPolicy[EmailMessage]":
    """The standard one parses a header in full, and again each time that it is read."""

    def parse(name: str, value: str) -> str:
        length = MAX_SUBJECT if name.lower() == "subject" else MAX_HEADER
        header: str = policy.default.header_factory(name, value[:length])
        return header

    return policy.default.clone(header_factory=cache(parse))


def read_mail(fetched: Fetched) -> Incoming:
    # Each part begins with two hyphens.
    data = b"\n--".join(fetched.data.split(b"\n--", MAX_PARTS)[:MAX_PARTS])
    message = message_from_bytes(data, policy=_policy())
    senders = getaddresses([", ".join(_raw(message, "From"))[:MAX_HEADER]])
    sender = senders[0][1].lower() if len(senders) == 1 else ""
    subject = str(message.get("Subject", ""))
    texts = [_decoded(part) for part in message.walk() if part.get_content_maintype() == "text"]
    own_id = MESSAGE_ID.search(_header(message, "Message-ID"))
    # A second delivery has other Received headers, so the bytes themselves would not do.
    identity = own_id[0] if own_id else fetched.arrived.timestamp()
    thread = f"{_header(message, 'In-Reply-To')} {_header(message, 'References')}"
    return Incoming(
        sender=sender,
        part=message.get_body(("plain", "html")),
        all_text="\n".join([subject, *texts]),
        message_id=own_id[0] if own_id else "",
        replies_to=MESSAGE_ID.findall(thread)[:100],
        fingerprint=sha256(ascii([identity, sender, subject, texts]).encode()).hexdigest(),
        arrived=fetched.arrived,
        is_too_big=fetched.is_too_big or data != fetched.data,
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


def _text_of(part: MIMEPart) -> str:
    text = _decoded(part).replace("\r\n", "\n").replace("\0", "")
    if len(text) > MAX_CHARACTERS or text.count("<") > MAX_TAGS:
        raise Refused(TOO_LONG)
    if part.get_content_subtype() == "html":
        import nh3  # These two take 6 MB, which few processes need.
        from inscriptis import get_text

        plain = nh3.clean(
            text,
            tags=LINE_TAGS,
            clean_content_tags={"script", "style", "title"},
            attributes={"*": {"style"}},
            filter_style_properties={"white-space"},
        )
        return str(get_text(plain))
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, cut_spaces=str(part.get_param("delsp")).lower() == "yes")
    return text


def _decoded(part: MIMEPart) -> str:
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
