"""The names of the currencies, and a form field for an amount of one."""

import re

from django import forms
from django.core.exceptions import ValidationError

from engine.clubs import Currency
from engine.market.limits import MAX_AMOUNT
from engine.words import in_words

CURRENCY_NAMES = {"k": "Cash", "CP": "CPs", "GPP": "GPPs"}
MAX_LENGTH = 30
_AMOUNT = re.compile(
    r"(?P<sign>[-+−–]?) ?£? ?(?P<inner_sign>[-−–]?)"
    r"(?P<whole>\d{1,3}(?:[, ]\d{3})+|\d*)(?P<fraction>[.,]\d+)? ?(?P<unit>[a-z]*)"
)


class AmountField(forms.Field):
    """A whole amount of one currency: "1,200", "1200k" and "£1,200K" are all 1200."""

    def __init__(
        self,
        currency: Currency = "k",
        *,
        least: int = 0,
        required: bool = True,
        label: str | None = None,
        help_text: str = "",
    ) -> None:
        self.currency, self.least = currency, least
        super().__init__(required=required, label=label, help_text=help_text)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, object]:
        return {"inputmode": "numeric", "autocomplete": "off", "maxlength": MAX_LENGTH}

    def to_python(self, value: object) -> int | None:
        typed = "" if value is None else str(value).strip()
        if not typed:
            return None
        too_much = f"That is too much. The most is {in_words(MAX_AMOUNT, self.currency)}."
        if len(typed) > MAX_LENGTH:
            raise ValidationError(too_much)
        parts = _AMOUNT.fullmatch(" ".join(typed.lower().split()))
        unit = self.currency.lower()
        example = in_words(250 if self.currency == "k" else 5, self.currency)
        if (
            not parts
            or not (parts["whole"] or parts["fraction"])
            or parts["unit"] not in ("", unit, f"{unit}s")
        ):
            raise ValidationError(f"“{typed}” is not an amount. Write it like {example}.")
        if (parts["sign"] + parts["inner_sign"]).strip("+"):
            raise ValidationError("An amount can't be negative.")
        if parts["fraction"]:
            raise ValidationError(f"An amount can't be a fraction. Write it like {example}.")
        amount = int(re.sub("[, ]", "", parts["whole"]))
        if amount > MAX_AMOUNT:
            raise ValidationError(too_much)
        if amount < self.least:
            raise ValidationError(f"The least is {in_words(self.least, self.currency)}.")
        return amount
