"""A form field for a row of numbers."""

import math
import re
from typing import Any

from django import forms

LONGEST_ROW = 40


def show_numbers(value: float | list[float]) -> str:
    return ", ".join(f"{each:.10g}" for each in (value if isinstance(value, list) else [value]))


class NumbersField(forms.Field):
    """Numbers with commas, plus signs or spaces between them."""

    def __init__(self, *, whole: bool, **options: Any) -> None:
        super().__init__(**options)
        self.whole = whole

    def prepare_value(self, value: Any) -> Any:
        return show_numbers(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[float]:
        words = re.findall(r"[^\s,;+]+", (value or "").replace("−", "-"))
        if len(words) > LONGEST_ROW:
            raise forms.ValidationError(f"Give at most {LONGEST_ROW} numbers.")
        try:
            numbers = [int(word) if self.whole else float(word) for word in words]
            if all(map(math.isfinite, numbers)):
                return numbers
        except (ValueError, OverflowError):
            pass
        raise forms.ValidationError(f"Give only {'whole ' * self.whole}numbers.")
