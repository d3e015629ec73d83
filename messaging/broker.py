"""Queueing a Celery task when the broker may be down."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


@contextmanager
def ignoring_broker_outage(work: str) -> Iterator[None]:
    """Use this only for work that the next sweep would find in the database and queue itself."""
    try:
        yield
    except OperationalError as error:
        logger.warning("%s is left for the next sweep. The broker said: %s", work, error)
