"""One line of the to-do list on a manager's desk. The desk and the rule sets both add lines."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chore:
    title: str
    text: str
    url: str
    badge: str = "To do"
    tone: str = "info"
