"""When a request reached the site. In a deadline rush it may then wait seconds for a thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime

_arrived: ContextVar[datetime] = ContextVar("arrived")
# The web server sets this for each request: whether a save is waiting behind it.
more_saves_wait = ContextVar("more_saves_wait", default=False)


@contextmanager
def arrived_at(moment: datetime) -> Iterator[None]:
    """Set the arrival time of a request. The web server handles each request inside this."""
    token = _arrived.set(moment)
    try:
        yield
    finally:
        _arrived.reset(token)


def arrival() -> datetime:
    """When this request arrived, or the present time if the web server did not record it."""
    return _arrived.get(datetime.now(UTC))
