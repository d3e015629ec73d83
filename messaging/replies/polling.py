"""Reading new mail. Any number of workers may try at once, and a claim lets one of them read."""

import logging
from datetime import datetime, timedelta
from hashlib import sha256
from time import monotonic

from django.conf import settings
from django.db.models import Min
from django.utils import timezone

from leagues.claims import claim
from messaging.models import Inbox, MailedSheet
from messaging.replies.incoming import read_mail
from messaging.replies.mailbox import Fetched, MailboxError, open_mailbox
from messaging.replies.receiving import receive

RETRY_AFTER = timedelta(seconds=30)
READING_SECONDS = 8  # Any mail that is left then waits for the next reading.
BEHIND = "The mailbox gets more mail than the site can read in time."
FAULT = "The site failed while it read the mailbox."

logger = logging.getLogger(__name__)


def inbox_state() -> Inbox:
    """It is unsaved if this mailbox has never been tried."""
    inbox = settings.INBOX
    assert inbox
    name = sha256(ascii([inbox.host, inbox.port, inbox.user, inbox.folder]).encode()).hexdigest()
    return Inbox.objects.filter(name=name).first() or Inbox(name=name)


def mailbox_trouble() -> str:
    """Why the last reading failed. Empty if it didn't, or if the site has no mailbox."""
    return inbox_state().trouble if settings.INBOX else ""


def read_mailbox() -> None:
    """Act on all new mail, unless another worker is doing so or a try has just failed."""
    if not settings.INBOX:
        return
    with claim("mailbox") as claimed:
        if claimed and not _has_just_failed(inbox := inbox_state()):
            _read_and_record(inbox)


def _has_just_failed(inbox: Inbox) -> bool:
    """A failure in the future means that the clock was set back."""
    if inbox.trouble in ("", BEHIND) or inbox.failed_at is None:
        return False
    return timedelta() <= timezone.now() - inbox.failed_at < RETRY_AFTER


def _read_and_record(inbox: Inbox) -> None:
    began = timezone.now()
    try:
        inbox.trouble = "" if _read_new_mail(inbox) else BEHIND
    except MailboxError as error:
        inbox.trouble = str(error)
    except Exception:
        # A run may be waiting for this, and must learn that the mailbox wasn't read.
        logger.exception(FAULT)
        inbox.trouble = FAULT
    if inbox.trouble:
        inbox.failed_at = timezone.now()
    else:
        inbox.read_at = began
    inbox.save()


def _read_new_mail(inbox: Inbox) -> bool:
    """Move `inbox` on past each mail that is dealt with. Says whether it reached the last."""
    stop_at = monotonic() + READING_SECONDS
    with open_mailbox() as mailbox:
        if mailbox.uid_validity != inbox.uid_validity:
            inbox.uid_validity, inbox.last_uid = mailbox.uid_validity, 0
        # No mail from before the first sheet can have a code.
        first: datetime | None = MailedSheet.objects.aggregate(at=Min("mailed_at"))["at"]
        for count, uid in enumerate(mailbox.uids_after(inbox.last_uid, first) if first else []):
            if count and monotonic() > stop_at:
                return False
            fetched = mailbox.fetch(uid)
            if fetched and _take(fetched):
                mailbox.delete(uid)
            inbox.last_uid = uid
    return True


def _take(fetched: Fetched) -> bool:
    try:
        mail = read_mail(fetched)
    except Exception as error:
        # Anyone can write to the mailbox, and one broken mail must not hold up the rest.
        logger.warning("A mail can't be read, and is left alone: %s", type(error).__name__)
        return False
    return receive(mail)
