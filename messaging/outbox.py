"""Emptying the outbox. Several processes may do it at once."""

import logging
import threading
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import sanitize_address
from django.db import connections
from django.db.models import Q, QuerySet
from django.utils import timezone

from leagues.mail import send_after_commit
from leagues.models import Game, Mail
from messaging.envelope import OVERTAKEN, MailObsolete, make_message
from messaging.refusals import BAD_ADDRESS, SITE_REFUSED, UNREACHABLE, read_refusal

# How long a mail belongs to the sender that took it. If that one dies, another then tries.
LEASE = timedelta(minutes=15)
FIRST_WAIT, MAX_WAIT = timedelta(minutes=1), timedelta(minutes=32)
STALE = timedelta(days=7)
KEPT = timedelta(days=30)
UNWRITTEN = "The site failed to write it."

logger = logging.getLogger(__name__)
_sending = threading.Lock()


def due_mail() -> QuerySet[Mail]:
    """Includes mail that is due later than any wait allows, which means the clock was set back."""
    now = timezone.now()
    is_due = Q(due_at__lte=now) | Q(due_at__gt=now + MAX_WAIT + FIRST_WAIT)
    return Mail.objects.filter(is_due, state=Mail.State.WAITING)


def server_trouble(mail: QuerySet[Mail]) -> str | None:
    """Why some of this mail is waiting, if that is something for the site's host to mend."""
    is_for_host = Q(why=UNREACHABLE) | Q(why__startswith=SITE_REFUSED)
    return mail.filter(is_for_host, state=Mail.State.WAITING).values_list("why", flat=True).last()


def send_in_background() -> None:
    """Send on a separate thread, so that a mail server that hangs can't delay a run."""
    if settings.MAIL_CONFIGURED and due_mail().exists() and not _sending.locked():
        threading.Thread(target=_send_alone, name="mail", daemon=True).start()


def send_due() -> None:
    server = get_connection()
    try:
        while mail := _take_next():
            _send(mail, server)
    finally:
        _hang_up(server)


def retry_now(game: Game) -> None:
    """Make waiting mail due now. Mail that is being sent has no `why`, and is left alone."""
    game.mail.filter(state=Mail.State.WAITING).exclude(why="").update(due_at=timezone.now())
    send_after_commit()


def prune(now: datetime) -> None:
    old = Mail.objects.filter(queued_at__lt=now - KEPT)
    if old.exists():
        old.delete()


def _send_alone() -> None:
    with _sending:
        try:
            send_due()
        finally:
            connections.close_all()


def _take_next() -> Mail | None:
    """Claim a mail. If several senders pick the same one, only one sender's update succeeds."""
    while mail := due_mail().select_related("game", "to").order_by("attempts", "pk").first():
        unchanged = due_mail().filter(pk=mail.pk, attempts=mail.attempts)
        mail.attempts += 1
        if unchanged.update(attempts=mail.attempts, due_at=timezone.now() + LEASE, why=""):
            return mail
    return None


def _send(mail: Mail, server: BaseEmailBackend) -> None:
    try:
        if timezone.now() - mail.queued_at > STALE:
            raise MailObsolete(OVERTAKEN)
        message = make_message(mail)
    except MailObsolete as reason:
        return _finish(mail, Mail.State.DROPPED, str(reason))
    except Exception:
        logger.exception("%s could not be written", mail)
        return _back_off(mail, UNWRITTEN)

    try:
        sanitize_address(message.to[0], "utf-8")
    except ValueError:
        return _finish(mail, Mail.State.FAILED, BAD_ADDRESS)

    try:
        server.open()
    except (OSError, ValueError) as error:
        logger.warning("The mail server can't be used: %r", error)
        _hang_up(server)
        _back_off(mail, UNREACHABLE)
        # The other mail would fail too, so it waits for the same time.
        due_mail().update(due_at=mail.due_at, why=UNREACHABLE)
        return None

    try:
        server.send_messages([message])
    except (OSError, ValueError) as error:  # smtplib's errors are OSErrors.
        logger.warning("%s was not sent: %r", mail, error)
        _hang_up(server)
        refusal = read_refusal(error)
        if refusal.is_final:
            return _finish(mail, Mail.State.FAILED, refusal.why)
        return _back_off(mail, refusal.why)
    return _finish(mail, Mail.State.SENT)


def _finish(mail: Mail, state: Mail.State, why: str = "") -> None:
    sent_at = timezone.now() if state == Mail.State.SENT else None
    Mail.objects.filter(pk=mail.pk).update(state=state, why=why, sent_at=sent_at, text="")


def _back_off(mail: Mail, why: str) -> None:
    doublings = min(mail.attempts - 1, 10)
    mail.due_at = timezone.now() + min(FIRST_WAIT * 2**doublings, MAX_WAIT)
    Mail.objects.filter(pk=mail.pk).update(due_at=mail.due_at, why=why)


def _hang_up(server: BaseEmailBackend) -> None:
    with suppress(OSError):
        server.close()
