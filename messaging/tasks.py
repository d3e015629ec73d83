"""The Celery task that empties the outbox. Every sweep queues it, so a lost task does no harm."""

import logging

from celery import shared_task
from kombu.exceptions import OperationalError

from messaging.sender import send_in_background

logger = logging.getLogger(__name__)


@shared_task
def send_mail() -> None:
    send_in_background()


def queue_sender(**_: object) -> None:
    """Receives the signal `mail_queued`, so that new mail needn't wait for the next sweep."""
    try:
        send_mail.delay()
    except OperationalError as error:
        logger.warning("Mail is left for the next sweep. The broker said: %s", error)
