"""Celery tasks for the outbox and the mailbox. Sweeps queue them, so a lost task does no harm."""

import logging

from celery import shared_task
from kombu.exceptions import OperationalError

from messaging.replies.polling import read_mailbox
from messaging.sender import send_in_background

logger = logging.getLogger(__name__)


@shared_task
def send_mail() -> None:
    send_in_background()


@shared_task
def read_replies() -> None:
    read_mailbox()


def queue_sender(**_: object) -> None:
    """Receives the signal `mail_queued`, so that new mail needn't wait for the next sweep."""
    try:
        send_mail.delay()
    except OperationalError as error:
        logger.warning("Mail is left for the next sweep. The broker said: %s", error)
