"""Finds team sheets in a longer text, such as a mail, by their first and last lines."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from engine.names.spelling import JOINERS, tidy

FIRST_LINE, LAST_LINE = "TEAM SHEET", "END OF SHEET"

_FIRST = re.compile(r"team ?sheet ?(:|$)", re.IGNORECASE)
_LAST = re.compile(r"end ?of ?(the )?(team ?)?sheet\.?", re.IGNORECASE)
# A wrapped line may begin with the ">=" of a condition, which is no quote mark.
_QUOTE_MARKS = re.compile(r"(?:>(?!=) ?)*")
_STRAIGHT = str.maketrans("‘’ʼ“”„–—−", "'''\"\"\"---")


class Line(NamedTuple):
    number: int
    text: str  # With single spaces, and without the ">" of a quoted mail.
    quoted: bool

    @property
    def is_first(self) -> bool:
        return bool(_FIRST.match(self.text))

    @property
    def is_last(self) -> bool:
        return bool(_LAST.fullmatch(self.text))


@dataclass(frozen=True)
class FoundSheet:
    lines: list[Line]

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def quoted(self) -> bool:
        return self.lines[0].quoted

    @property
    def complete(self) -> bool:
        return self.lines[-1].is_last


def lines_of(text: str) -> Iterator[Line]:
    for number, typed in enumerate(text.splitlines(), start=1):
        line = tidy(typed if typed.isprintable() else "".join(filter(_is_kept, typed)))
        marks = _QUOTE_MARKS.match(line)
        start = marks.end() if marks else 0
        yield Line(number, line[start:], quoted=start > 0)


def _is_kept(character: str) -> bool:
    """Mail programs add invisible characters, such as byte order marks and soft hyphens."""
    is_visible = unicodedata.category(character)[0] != "C"
    return is_visible or character.isspace() or character in JOINERS


def find_sheets(text: str) -> list[FoundSheet]:
    """Each sheet that has its first line. One with no last line runs on to the next sheet."""
    found: list[FoundSheet] = []
    for line in lines_of(text):
        if line.is_first:
            found.append(FoundSheet([line]))
        elif found and not found[-1].complete:
            found[-1].lines.append(line)
    return found


def sheet_key(text: str) -> str:
    """A digest of a sheet that stays the same however a mail program quotes and wraps it."""
    joined = "".join(line.text for line in lines_of(text))
    plain = unicodedata.normalize("NFKC", joined).casefold().translate(_STRAIGHT)
    return sha256("".join(plain.split()).encode()).hexdigest()
