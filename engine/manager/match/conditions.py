"""Parses the `when` of a conditional, as a manager types it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from engine.problems import Refused

MAX_WHEN_LENGTH = 60
# This stands for "no limit". A typed number has at most three digits.
FAR = 10_000

_SPELLINGS = {"≥": ">=", "≤": "<=", "=>": ">=", "=<": "<=", "==": "=", "−": "-", "–": "-"}
_COMPARISON = r"([TG])\s*(<\s*=|>\s*=|<|>|=)\s*([+-]?\s*[0-9]{1,3})"
_WHEN = re.compile(rf"{_COMPARISON}(?:(?:[\s,;&]|AND)*{_COMPARISON})?[\s,;.]*")


@dataclass(frozen=True, slots=True)
class Comparison:
    subject: str  # T is the minute just played and G is the side's own lead.
    operator: str
    number: int

    def __str__(self) -> str:
        return f"{self.subject}{self.operator}{self.number}"


@dataclass(frozen=True, slots=True)
class Condition:
    """A condition is true when the minute is in `minutes` and the lead is in `leads`."""

    parts: tuple[Comparison, ...]
    minutes: range
    leads: range

    def __str__(self) -> str:
        return " ".join(map(str, self.parts))

    def holds(self, minute: int, lead: int) -> bool:
        return minute in self.minutes and lead in self.leads


@lru_cache(maxsize=1024)
def parse_when(text: str) -> Condition:
    """Read one or two comparisons, with any spacing or joining word. Raises `Refused`."""
    if len(text) > MAX_WHEN_LENGTH:
        raise Refused(f"A condition has at most {MAX_WHEN_LENGTH} characters.")
    typed = unicodedata.normalize("NFKC", text).upper().strip()
    for spelling, plain in _SPELLINGS.items():
        typed = typed.replace(spelling, plain)
    found = _WHEN.fullmatch(typed)
    if not found:
        raise Refused(
            "A condition compares T (the minute) or G (your lead) with a whole "
            "number, once or twice, using <, <=, =, >= or >. For example: T>=60 G<0."
        )
    words = ["".join(word.split()) for word in found.groups() if word]
    parts = tuple(
        Comparison(words[at], words[at + 1], int(words[at + 2])) for at in range(0, len(words), 3)
    )
    return Condition(parts, _span(parts, "T"), _span(parts, "G"))


def _span(parts: tuple[Comparison, ...], subject: str) -> range:
    low, high = -FAR, FAR
    for part in parts:
        if part.subject == subject:
            if "<" not in part.operator:
                low = max(low, part.number + (part.operator == ">"))
            if ">" not in part.operator:
                high = min(high, part.number - (part.operator == "<"))
    return range(low, high + 1)
