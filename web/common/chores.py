"""A line of the to-do list on a manager's desk. Each app gives its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chore:
    title: str
    text: str
    url: str
    badge: str = "To do"
    tone: str = "info"
