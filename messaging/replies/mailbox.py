"""The site's IMAP mailbox. It is changed only by `Mailbox.delete`."""

import logging
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from imaplib import IMAP4
from time import monotonic

from django.conf import settings
from imapclient import IMAPClient
from imapclient.exceptions import LoginError

from messaging.replies.inbox_settings import InboxSettings

MAX_BYTES = 1_000_000
HEAD_BYTES = 100_000  # What is fetched of a bigger mail, in order to find its code.
ANSWER_SECONDS = 5  # For any one answer from the server.
CONNECTION_SECONDS = 15  # For everything, since a server may also answer a byte at a time.

# GMs read these, so they have neither the server's name nor its own words.
UNREACHABLE = "The mailbox's server can't be reached, or is too slow."
INSECURE = "The mailbox's server offers no encryption that the site can trust."
BAD_LOGIN = "The mailbox's server refuses the site's login."
NO_FOLDER = "The mailbox's folder doesn't exist, or the site may not delete mail in it."
BAD_ANSWER = "The mailbox's server refused a request."

logger = logging.getLogger(__name__)


class MailboxError(Exception):
    """The mailbox can't be used, for the reason given."""


@dataclass(frozen=True)
class Fetched:
    data: bytes
    arrived: datetime  # By the server's clock. The Date header is whatever the sender likes.
    is_too_big: bool = False


class Mailbox:
    def __init__(self, client: IMAPClient, uid_validity: int) -> None:
        self._client, self.uid_validity = client, uid_validity

    def uids_after(self, uid: int, since: datetime) -> list[int]:
        # SINCE compares dates in the server's time zone, and N:* always includes the last mail.
        day = (since - timedelta(days=1)).date()
        with _explaining(BAD_ANSWER):
            found = self._client.search(["UID", f"{uid + 1}:*", "SINCE", day])
        return sorted(each for each in found if each > uid)

    def fetch(self, uid: int) -> Fetched | None:
        """None if the mail has gone. PEEK leaves it unread for whoever else uses the mailbox."""
        with _explaining(BAD_ANSWER):
            facts = self._client.fetch([uid], ["RFC822.SIZE", "INTERNALDATE"]).get(uid)
            if not facts:
                return None
            is_too_big = facts[b"RFC822.SIZE"] > MAX_BYTES
            wanted = f"BODY.PEEK[]<0.{HEAD_BYTES}>" if is_too_big else "BODY.PEEK[]"
            parts = self._client.fetch([uid], [wanted]).get(uid, {})
        data = parts.get(b"BODY[]<0>" if is_too_big else b"BODY[]")
        return Fetched(data, facts[b"INTERNALDATE"], is_too_big) if data else None

    def delete(self, uid: int) -> None:
        """Without UIDPLUS it is only marked, because a plain EXPUNGE would erase other mail too."""
        with _explaining(BAD_ANSWER):
            self._client.delete_messages([uid], silent=True)
            if self._client.has_capability("UIDPLUS"):
                self._client.uid_expunge([uid])


def check_mailbox(inbox: InboxSettings | None = None) -> str | None:
    """Log in and open the folder. Returns what is wrong, or None. It reads and changes nothing."""
    if not (inbox or settings.INBOX):
        return "INBOX_URL is not set."
    try:
        with open_mailbox(inbox):
            return None
    except MailboxError as error:
        return str(error)


@contextmanager
def open_mailbox(inbox: InboxSettings | None = None) -> Iterator[Mailbox]:
    """The site's own, unless another is given."""
    inbox = inbox or settings.INBOX
    assert inbox
    with ExitStack() as closing:
        with _explaining(UNREACHABLE):
            connection = closing.enter_context(_connection(inbox.host, inbox.port))
            if inbox.security == "tls":
                tls = ssl.create_default_context()
                connection = tls.wrap_socket(connection, server_hostname=inbox.host)
                closing.enter_context(connection)
            client = _Client(inbox.host, connection)
        closing.callback(_hang_up, client)
        if inbox.security == "starttls":
            with _explaining(INSECURE):
                client.starttls()
        with _explaining(BAD_LOGIN):
            client.login(inbox.user, inbox.password)
        with _explaining(NO_FOLDER):
            folder = client.select_folder(inbox.folder)
        yield Mailbox(client, folder[b"UIDVALIDITY"])
        with suppress(OSError, IMAP4.error):
            client.logout()


@contextmanager
def _connection(host: str, port: int) -> Iterator[socket.socket]:
    """A socket that is cut off when its time is up, even if the server is still talking."""

    def cut_off() -> None:
        with suppress(OSError):
            copy.shutdown(socket.SHUT_RDWR)

    ends_at = monotonic() + CONNECTION_SECONDS
    # TLS takes the first socket over, so the timer needs a copy.
    with socket.create_connection((host, port), ANSWER_SECONDS) as opened, opened.dup() as copy:
        timer = threading.Timer(ends_at - monotonic(), cut_off)
        timer.start()
        try:
            yield opened
        finally:
            timer.cancel()


class _Client(IMAPClient):  # type: ignore[misc]
    """It is given its socket. Its own would be out of reach until the server had said hello."""

    def __init__(self, host: str, connection: socket.socket) -> None:
        self._connection = connection
        super().__init__(host, ssl=False, timeout=ANSWER_SECONDS)
        self.normalise_times = False

    def _create_IMAP4(self) -> IMAP4:
        connection = self._connection

        class Connected(IMAP4):
            def _create_socket(self, timeout: float | None) -> socket.socket:
                return connection

        return Connected(self.host)


def _hang_up(client: IMAPClient) -> None:
    with suppress(OSError):
        client.shutdown()


@contextmanager
def _explaining(refused: str) -> Iterator[None]:
    """`refused` is the reason to give if the server answers, and says no."""
    try:
        yield
    except (OSError, IMAP4.error) as error:
        logger.warning("The mailbox can't be used: %r", error)
        cause = error.__context__ if isinstance(error, LoginError) else error
        if isinstance(cause, ssl.SSLError) and not isinstance(cause, ssl.SSLEOFError):
            raise MailboxError(INSECURE) from error
        # imaplib counts a read-only folder as a kind of broken connection.
        is_broken = isinstance(cause, OSError | IMAP4.abort) and type(cause) is not IMAP4.readonly
        raise MailboxError(UNREACHABLE if is_broken else refused) from error
