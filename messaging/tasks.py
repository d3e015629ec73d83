"""Celery tasks for the outbox and the mailbox. Sweeps queue them, so a lost task does no harm."""

from collections.abc import Callable

from celery import shared_task

from leagues.claims import claim
from messaging import outbox
from messaging.broker import ignoring_broker_outage
from messaging.chat import outbox as chat_outbox
from messaging.replies.polling import read_mailbox


@shared_task
def send_mail() -> None:
    if outbox.is_any_due():
        _alone("mail", outbox.send_due)


@shared_task
def send_chat() -> None:
    if chat_outbox.is_any_due():
        _alone("chat", chat_outbox.send_due)


def _alone(job: str, send: Callable[[], None]) -> None:
    """A server that hangs then ties up one worker, however many tasks are queued meanwhile."""
    with claim(job) as claimed:
        if claimed:
            send()


@shared_task
def read_replies() -> None:
    read_mailbox()


def queue_sender(**_: object) -> None:
    """Receives the signal `mail_queued`, so that new mail needn't wait for the next sweep."""
    with ignoring_broker_outage("Mail"):
        send_mail.delay()


def queue_chat_sender(**_: object) -> None:
    """Receives the signal `posts_queued`."""
    with ignoring_broker_outage("The chat's post"):
        send_chat.delay()
