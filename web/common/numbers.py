"""A form field for a row of numbers, however people write one."""

import math
import re
from collections.abc import Sequence
from typing import Any

from django import forms

MAX_ROW_LENGTH = 40

# A row is split at the first of these that it contains. The later ones may be inside a number.
SEPARATORS = (r"(?<=[^\s,;]) ?[;/+]", r", ", r" ", r",")
THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([ ,.'’]\d{3})+")


def show_numbers(value: float | Sequence[float]) -> str:
    numbers = value if isinstance(value, Sequence) else [value]
    return ", ".join(f"{each:.10g}" for each in numbers)


class NumbersField(forms.Field):
    """Reads "1,000, 500", "1.000; 500", "500k 250k" and "0,1; 0,07". Refuses an unclear row."""

    def __init__(self, *, whole: bool, **options: Any) -> None:
        super().__init__(**options)
        self.whole = whole

    def prepare_value(self, value: object) -> object:
        return show_numbers(value) if isinstance(value, list) else value

    def to_python(self, value: str | None) -> list[float]:
        words = self._split(" ".join((value or "").replace("−", "-").split()).strip(" ,;"))
        if len(words) > MAX_ROW_LENGTH:
            raise forms.ValidationError(f"Give at most {MAX_ROW_LENGTH} numbers.")
        return [self._number(word) for word in words]

    def _split(self, row: str) -> list[str]:
        if self.whole:
            row = re.sub(r"(?<=\d)[ ,](?=0\d\d\b)", "", row)  # No number starts as "000" does.
        separator = next((each for each in SEPARATORS if re.search(each, row)), ",")
        if separator in (" ", ",") and (unclear := self._unclear(row, separator)):
            raise forms.ValidationError(
                f"“{unclear[0]}” could be one number or two. Put a comma and a space between "
                "numbers, and no comma or space inside one."
            )
        return [word.strip(" ,") for word in re.split(separator, row) if word.strip(" ,")]

    def _unclear(self, row: str, separator: str) -> re.Match[str] | None:
        """Find a place where the separator could also mark thousands, or be a decimal comma."""
        if self.whole:
            return re.search(rf"\b[1-9]\d?{separator}\d{{3}}\b", row)
        return re.search(r"\d+,\d+", row) if separator == "," and "." not in row else None

    def _number(self, word: str) -> float:
        digits = re.sub(r" ?[kK%]$", "", word)
        if self.whole and THOUSANDS.fullmatch(digits):
            digits = re.sub(r"[^-\d]", "", digits)
        try:
            number = int(digits) if self.whole else float(digits.replace(",", "."))
            if math.isfinite(number):
                return number
        except (ValueError, OverflowError):
            pass
        raise forms.ValidationError(
            f"Give only {'whole ' * self.whole}numbers, with a comma and a space between them. "
            f"“{word[:20]}” is not one."
        )
