"""The words that shared code needs about orders. Each rule set has a module that fits this."""

from collections.abc import Callable, Iterator, Mapping
from typing import Protocol

PlayerNamer = Callable[[int], str]  # Gives a player's name from his number.
LabelledLines = Iterator[tuple[str, str]]  # Each line is a label and its text.


class OrderWords(Protocol):
    @property
    def ROW_LABELS(self) -> Mapping[str, str]:
        """What one row is called, for each field of a line-up that is a numbered list."""
