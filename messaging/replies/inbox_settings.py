"""The mailbox's settings. The site's settings import this, so it imports nothing of Django's."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class InboxSettings:
    host: str
    port: int
    security: Literal["tls", "starttls", "none"]
    user: str
    password: str = field(repr=False)
    folder: str
    address: str  # Where managers' replies go.
