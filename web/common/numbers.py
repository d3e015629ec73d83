"""A form field for a row of numbers, however people write one."""

from typing import Any

from django import forms

from engine.number_rows import read_numbers, show_numbers
from engine.problems import Refused


class NumbersField(forms.Field):
    def __init__(self, *, whole: bool, **options: Any) -> None:
        super().__init__(**options)
        self.whole = whole

    def prepare_value(self, value: object) -> object:
        return show_numbers(value) if isinstance(value, list) else value

    def to_python(self, value: str | None) -> list[float]:
        try:
            return read_numbers(value or "", whole=self.whole)
        except Refused as refusal:
            raise forms.ValidationError(refusal.reasons) from None
