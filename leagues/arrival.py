"""When a request reached the site. In a deadline rush it may then wait seconds for a thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime

_arrived: ContextVar[datetime] = ContextVar("arrived")


@contextmanager
def arrived_at(moment: datetime) -> Iterator[None]:
    """For a web server to put around its handling of one request."""
    token = _arrived.set(moment)
    try:
        yield
    finally:
        _arrived.reset(token)


def arrival() -> datetime:
    """Now, under a server that doesn't say."""
    return _arrived.get(datetime.now(UTC))
