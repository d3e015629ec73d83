"""Sending the mail that is in the outbox. Several processes may do it at once."""

import logging
from contextlib import suppress

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import sanitize_address
from django.db.models import Q, QuerySet

from leagues.mail import send_after_commit
from leagues.models import Game, Mail
from leagues.models.mail import OUT_OF_DATE
from messaging.account_mail import make_account_message
from messaging.envelope import MailObsolete, make_message
from messaging.models import AccountMail
from messaging.refusals import BAD_ADDRESS, SITE_REFUSED, UNREACHABLE, read_refusal
from messaging.retries import UNWRITTEN, back_off, due, finish, is_stale, make_due, take_next

logger = logging.getLogger(__name__)


def server_trouble(mail: QuerySet[Mail] | QuerySet[AccountMail]) -> str | None:
    """Why some of this mail is waiting, if that is something for the site's host to mend."""
    is_for_host = Q(why=UNREACHABLE) | Q(why__startswith=SITE_REFUSED)
    return mail.filter(is_for_host, state=Mail.State.WAITING).values_list("why", flat=True).last()


def any_server_trouble() -> str | None:
    return server_trouble(Mail.objects.all()) or server_trouble(AccountMail.objects.all())


def is_any_due() -> bool:
    return settings.MAIL_CONFIGURED and (
        due(Mail.objects.all()).exists() or due(AccountMail.objects.all()).exists()
    )


def send_due() -> None:
    server = get_connection()
    try:
        while mail := _take_next():
            _send(mail, server)
    finally:
        _hang_up(server)


def _take_next() -> Mail | AccountMail | None:
    """Account mail goes first, because someone is waiting for it."""
    if urgent := take_next(AccountMail.objects.select_related("to")):
        return urgent
    return take_next(Mail.objects.select_related("game", "to"))


def retry_now(game: Game) -> None:
    make_due(game.mail.all())
    send_after_commit()


def _send(mail: Mail | AccountMail, server: BaseEmailBackend) -> None:
    try:
        if is_stale(mail):
            raise MailObsolete(OUT_OF_DATE)
        message = make_message(mail) if isinstance(mail, Mail) else make_account_message(mail)
    except MailObsolete as reason:
        return _finish(mail, Mail.State.DROPPED, str(reason))
    except Exception:
        logger.exception("%s could not be written", mail)
        return back_off(mail, UNWRITTEN)

    try:
        sanitize_address(message.to[0], "utf-8")
    except ValueError:
        return _finish(mail, Mail.State.FAILED, BAD_ADDRESS)

    try:
        server.open()
    except (OSError, ValueError) as error:
        logger.warning("The mail server can't be used: %r", error)
        _hang_up(server)
        back_off(mail, UNREACHABLE)
        # The other mail would fail too, so it waits for the same time.
        due(Mail.objects.all()).update(due_at=mail.due_at, why=UNREACHABLE)
        due(AccountMail.objects.all()).update(due_at=mail.due_at, why=UNREACHABLE)
        return None

    try:
        server.send_messages([message])
    except (OSError, ValueError) as error:  # smtplib's errors are OSErrors.
        logger.warning("%s was not sent: %r", mail, error)
        _hang_up(server)
        refusal = read_refusal(error)
        if refusal.is_final:
            return _finish(mail, Mail.State.FAILED, refusal.why)
        return back_off(mail, refusal.why)
    return _finish(mail, Mail.State.SENT)


def _finish(mail: Mail | AccountMail, state: Mail.State, why: str = "") -> None:
    erased = {"text": ""} if isinstance(mail, Mail) else {"address": ""}
    finish(mail, state, why, **erased)


def _hang_up(server: BaseEmailBackend) -> None:
    with suppress(OSError):
        server.close()
