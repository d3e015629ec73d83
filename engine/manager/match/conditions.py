"""The `when` of a conditional: reading what a manager typed, and saying it back to him."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from engine.manager.match.sheet import Comment, PlayerConditional, TeamConditional
from engine.manager.match.terms import AGGRESSION_NAMES, TACTIC_NAMES
from engine.problems import Refused

LONGEST_WHEN = 60
# Beyond any number of three digits, so it stands for "no limit".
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
    """Holds when the minute is in `minutes` and the lead is in `leads`."""

    parts: tuple[Comparison, ...]
    minutes: range
    leads: range

    def __str__(self) -> str:
        return " ".join(map(str, self.parts))

    def holds(self, minute: int, lead: int) -> bool:
        return minute in self.minutes and lead in self.leads


@lru_cache(maxsize=1024)
def parse_when(text: str) -> Condition:
    """Read one or two comparisons, however spaced or joined, or raise `Refused`."""
    if len(text) > LONGEST_WHEN:
        raise Refused(f"A condition has at most {LONGEST_WHEN} characters.")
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


def read_back(order: TeamConditional | PlayerConditional | Comment) -> str:
    """The order as a sentence, such as "From minute 60, if you are behind, play Press."."""
    condition = parse_when(order.when)
    if not condition.minutes or not condition.leads:
        return f"The condition {condition} is never true."
    clauses = [_time(condition.minutes), _score(condition.leads), _action(order)]
    sentence = ", ".join(filter(None, clauses))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _time(minutes: range) -> str:
    first, last = minutes[0], minutes[-1]
    if first == last:
        return f"at minute {first} only"
    if last == FAR:
        return "at any time" if first <= 1 else f"from minute {first}"
    return f"up to minute {last}" if first <= 1 else f"from minute {first} to {last}"


def _score(leads: range) -> str:
    return "" if (leads[0], leads[-1]) == (-FAR, FAR) else f"if you are {score_in_words(leads)}"


def score_in_words(leads: range) -> str:
    low, high = leads[0], leads[-1]
    if low == high:
        state = _margin(low)
    elif high == FAR:
        state = {0: "level or ahead", 1: "ahead"}.get(low) or f"{_margin(low)} or better"
    elif low == -FAR:
        state = {0: "level or behind", -1: "behind"}.get(high) or f"{_margin(high)} or worse"
    else:
        state = f"between {_margin(low)} and {_margin(high)}"
    return state


def _margin(lead: int) -> str:
    if lead == 0:
        return "level"
    return f"{abs(lead)} {'goal' if abs(lead) == 1 else 'goals'} {'up' if lead > 0 else 'down'}"


def _action(order: TeamConditional | PlayerConditional | Comment) -> str:
    if isinstance(order, TeamConditional):
        return f"play {TACTIC_NAMES[order.tactic]}"
    if isinstance(order, Comment):
        return f"say “{order.printed}”"
    if order.on:
        return f"{order.on} replaces {order.player}" + (f" at {order.plays}" if order.plays else "")
    if order.aggression:
        return f"{order.player} plays {AGGRESSION_NAMES[order.aggression]}"
    return f"{order.player} moves to {order.plays}" if order.plays else f"{order.player} plays on"
