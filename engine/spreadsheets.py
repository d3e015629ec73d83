"""Reads the rows of a GM's spreadsheet, and accepts the ways in which people type cells."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from engine.names.spelling import name_key
from engine.names.validity import MAX_NAME_LENGTH, name_fault
from engine.problems import Problem, Refused

T = TypeVar("T")
Cells = dict[str, str | int]  # One row of a sheet, by column.

# A line is a row's number, plus this much for each earlier part of its sheet.
LINES_IN_A_PART = 10_000_000

_NOTHING = ("", "-", "–", "—", "n/a", "none")
_WHOLE = re.compile(
    r"(?P<sign>[-+−–]?) ?£? ?"
    r"(?P<digits>[1-9][0-9]{0,2}(?:[,. '’][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]0{1,2})? ?(?P<unit>.*)"
)
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,9})?e\+0?[0-9]")
_ACCOUNTANTS_MINUS = re.compile(r"^\(([0-9]+)\)$|^([0-9]+)-$")


def quoted(text: str) -> str:
    return f"“{text[:MAX_NAME_LENGTH]}…”" if len(text) > MAX_NAME_LENGTH else f"“{text}”"


def whole_number(text: str, *, before: str = "", unit: str = "") -> int | None:
    """Read a number such as "1,200", "£1200K" or "7.0". Returns None for anything else.

    `before` is a pattern for a word that may come before the number.
    """
    text = re.sub(f"^(?:{before}) ?", "", name_key(text)) if before else name_key(text)
    if _SCIENTIFIC.fullmatch(text):
        exact = Decimal(text)
        return int(exact) if exact == int(exact) else None
    parts = _WHOLE.fullmatch(_ACCOUNTANTS_MINUS.sub(r"-\1\2", text))
    if not parts or parts["unit"] not in ("", unit):
        return None
    number = int(re.sub("[^0-9]", "", parts["digits"]))
    return -number if parts["sign"].strip("+") else number


@dataclass
class Sheet:
    """A spreadsheet. It collects the faults in its rows, so that the GM sees them all at once."""

    name: str  # The field that this sheet's problems are given.
    # Each line's cells, by column.
    lines: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    faults: dict[int, list[str]] = field(default_factory=dict)  # By line. 0 is the whole sheet.
    asked_for: set[str] = field(default_factory=set)
    # The GM's names for the sheets of a workbook that this one is joined from. CSV has none.
    parts: list[str] = field(default_factory=list)

    def __iter__(self) -> Iterator["Row"]:
        return (Row(self, line) for line in self.lines)

    def fault(self, message: str, line: int = 0) -> None:
        self.faults.setdefault(line, []).append(message)

    def where(self, line: int) -> str:
        """How a message refers to another row."""
        part, row = divmod(line, LINES_IN_A_PART)
        several = len(self.parts) > 1
        return f"row {row} of sheet {quoted(self.parts[part])}" if several else f"row {row}"

    def _label(self, line: int) -> str:
        part, row = divmod(line, LINES_IN_A_PART)
        return f"Sheet {quoted(self.parts[part])}, row {row}" if self.parts else f"Row {row}"

    def problems(self) -> list[Problem]:
        return [
            Problem(self.name, f"{self._label(line)}: {' '.join(faults)}" if line else fault)
            for line, faults in sorted(self.faults.items())
            for fault in (faults[:1] if line else faults)
        ]

    def refusal(self, refused: Refused) -> Refused:
        """The same problems, with this sheet as their field."""
        return Refused(*(Problem(self.name, problem.message) for problem in refused.problems))

    def unread(self) -> list[str]:
        """The columns that have something in them, but that no rule has read."""
        filled = (column for cells in self.lines.values() for column in cells if cells[column])
        return [column for column in dict.fromkeys(filled) if column not in self.asked_for]


@dataclass(frozen=True)
class Row:
    """One row. A bad cell adds a fault to the sheet and reads as a legal value, so checks go on."""

    sheet: Sheet
    line: int

    @property
    def where(self) -> str:
        return self.sheet.where(self.line)

    def fault(self, message: str) -> None:
        self.sheet.fault(message, self.line)

    def text(self, column: str) -> str:
        self.sheet.asked_for.add(column)
        cell = self.sheet.lines[self.line].get(column, "")
        return "" if name_key(cell) in _NOTHING else cell

    def name(
        self, column: str, what: str, default: str | None = None, longest: int = MAX_NAME_LENGTH
    ) -> str:
        text = self.text(column)
        if (text or default is None) and (fault := name_fault(text, longest)):
            self.fault(f"The {what} {fault}.")
        return text or default or ""

    def number(
        self,
        column: str,
        what: str,
        least: int,
        most: int,
        default: int | None = None,
        *,
        unit: str = "",
    ) -> int:
        text = self.text(column)
        if not text and default is not None:
            return default
        number = whole_number(text, unit=unit)
        if number is not None and least <= number <= most:
            return number
        self.wrong(what, text, f"a whole number from {least:,}{unit} to {most:,}{unit}")
        return least

    def choice(self, column: str, what: str, choices: Mapping[str, T], legal: Iterable[str]) -> T:
        """Read one of `choices`, which has every spelling. An error suggests those in `legal`."""
        text = self.text(column)
        for spelling, value in choices.items():
            if _letters(spelling) == _letters(text):
                return value
        self.wrong(what, text, f"one of {', '.join(legal)}")
        return next(iter(choices.values()))

    def wrong(self, what: str, text: str, legal: str) -> None:
        found = f", not {quoted(text)}" if text else ", and is missing"
        self.fault(f"The {what} must be {legal}{found}.")


def _letters(text: str) -> str:
    return re.sub("[-. ]", "", name_key(text))
