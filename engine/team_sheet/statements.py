"""One statement of a sheet, such as "Df: Fenton, Vogt", and the ways of reading its parts."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from engine.names.spelling import bare
from engine.problems import Problem, Refused
from engine.team_sheet.names import QUOTES, Names
from engine.words import either

T = TypeVar("T")

MAX_PROBLEMS = 20
MAX_SHOWN = 50  # How much of its line a refusal repeats.
UNREAD = 0  # Stands in for a number that was refused. No sheet that has one is ever returned.

_QUOTED = re.compile(f"[{QUOTES}]((?:[^{QUOTES}]|[{QUOTES}]{{2}})*)[{QUOTES}]")
_DOUBLED = re.compile(f"([{QUOTES}])[{QUOTES}]")
# Text in quotes is swapped for one private-use character, so that no pattern can look inside it.
_FIRST_MASK = 0xE000
_MASK = re.compile("[\ue000-\uf8ff]")
_SEPARATOR = re.compile(r"(?:[,;&]|\band\b)(?![^(]*\))", re.IGNORECASE)
_BRACKETS = re.compile(r"([^()]*)\(([^()]*)\)")


class Statement:
    """A method that can't read its part adds to `problems`, so that one pass finds every fault."""

    def __init__(
        self,
        *,
        line: int,
        text: str,
        label: str,
        number: int | None,
        value: str,
        is_wrapped: bool,
        problems: list[Problem],
    ) -> None:
        self.line, self.text, self.is_wrapped, self.problems = line, text, is_wrapped, problems
        self.label = label  # As the printer spells it.
        self.number = number  # The 2 of "Match 2".
        self._quoted: list[str] = []
        masked = unicodedata.normalize("NFKC", _QUOTED.sub(self._mask, value))
        self.value = masked.strip()

    def _mask(self, found: re.Match[str]) -> str:
        self._quoted.append(_DOUBLED.sub(r"\1", found[1]).strip())
        return chr(_FIRST_MASK + len(self._quoted) - 1)

    def plain(self, part: str) -> str:
        """A part of the value, with what was in quotes put back."""
        return _MASK.sub(lambda mask: self._quoted[ord(mask[0]) - _FIRST_MASK], part).strip()

    def about(self, message: str) -> Problem:
        return at_line(self.line, self.text, message)

    def refuse(self, message: str) -> None:
        self.problems.append(self.about(message))
        if len(self.problems) >= MAX_PROBLEMS:
            raise Refused(*self.problems, "There may be more faults after these.")

    @property
    def is_none(self) -> bool:
        return self.value.lower().rstrip(".") in ("", "none", "-")

    def items(self) -> list[str]:
        return [] if self.is_none else split(self.value.rstrip("."))

    def name(self, part: str, names: Names) -> int:
        try:
            return names.read(self.plain(part))
        except Refused as refusal:
            self.refuse(refusal.reasons)
            return UNREAD

    def choice(self, part: str, choices: Mapping[T, str], what: str) -> T | None:
        chosen = chosen_from(part, choices)
        if chosen is None:
            self.refuse(f"“{self.plain(part)}” is not {what}. Write {either(choices.values())}.")
        return chosen

    def whole_number(self) -> int:
        if found := re.fullmatch(r"\+?(-?\d{1,9})\.?", self.value):
            return int(found[1])
        self.refuse("Give a whole number, and nothing else.")
        return UNREAD

    def free_text(self, part: str) -> str:
        """Without quotes it must be on one line, or a stray line after it would become its end."""
        if _MASK.fullmatch(quoted := part.strip().rstrip(".")):
            return self.plain(quoted)
        if self.is_wrapped or _MASK.search(part):
            self.refuse("Put all of the words between one pair of quotation marks.")
        return self.plain(part)


def at_line(number: int, text: str, message: str) -> Problem:
    shown = text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN].rstrip()}…"
    return Problem(f"line.{number}", f"Line {number}, “{shown}”: {message}")


def split(text: str) -> list[str]:
    """The items of a list. A comma within brackets doesn't end one."""
    return [item for item in map(str.strip, _SEPARATOR.split(text)) if item]


def bracketed(item: str) -> tuple[str, list[str]]:
    """Split "Vogt (dirty, marks Pike)" into the name and the items in its brackets."""
    found = _BRACKETS.fullmatch(item.strip())
    return (found[1].strip(), split(found[2])) if found else (item, [])


def chosen_from(part: str, choices: Mapping[T, str]) -> T | None:
    """The choice whose name or code this is."""
    key = "" if _MASK.search(part) else bare(part)
    return next(
        (code for code, name in choices.items() if key in (bare(name), bare(f"{code}"))), None
    )
