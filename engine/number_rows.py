"""Reads and shows a row of numbers, however people write one."""

import math
import re
from collections.abc import Sequence

from engine.problems import Refused

MAX_ROW_LENGTH = 40

# A row is split at the first of these that it contains. The later ones may be inside a number.
SEPARATORS = (r"(?<=[^\s,;]) ?[;/+]", r", ", r" ", r",")
THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([ ,.'’]\d{3})+")


def show_numbers(value: float | Sequence[float]) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    numbers = value if isinstance(value, Sequence) else [value]
    return ", ".join(f"{each:.10g}" for each in numbers)


def read_numbers(text: str, *, whole: bool) -> list[float]:
    """Reads "1,000, 500", "1.000; 500", "500k 250k" and "0,1; 0,07". Refuses an unclear row."""
    words = _split(_tidy(text).strip(" ,;"), whole=whole)
    if len(words) > MAX_ROW_LENGTH:
        raise Refused(f"Give at most {MAX_ROW_LENGTH} numbers.")
    numbers = []
    for word in words:
        if (number := read_number(word, whole=whole)) is None:
            raise Refused(
                f"Give only {'whole ' * whole}numbers, with a comma and a space between them. "
                f"“{word[:20]}” is not one."
            )
        numbers.append(number)
    return numbers


def read_number(text: str, *, whole: bool) -> float | None:
    """Reads one number, such as "1,200k" or "0,5". Returns None for anything else."""
    digits = re.sub(r"^£ ?| ?[kK%]$", "", _tidy(text))
    if whole and THOUSANDS.fullmatch(digits):
        digits = re.sub(r"[^-\d]", "", digits)
    try:
        number = int(digits.removesuffix(".0")) if whole else float(digits.replace(",", "."))
        return number if math.isfinite(number) else None
    except (ValueError, OverflowError):
        return None


def _tidy(text: str) -> str:
    return " ".join(text.replace("−", "-").split())


def _split(row: str, *, whole: bool) -> list[str]:
    if whole:
        row = re.sub(r"(?<=\d)[ ,](?=0\d\d\b)", "", row)  # No number starts as "000" does.
    separator = next((each for each in SEPARATORS if re.search(each, row)), ",")
    if separator in (" ", ",") and (unclear := _unclear(row, separator, whole=whole)):
        raise Refused(
            f"“{unclear[0]}” could be one number or two. Put a comma and a space between "
            "numbers, and no comma or space inside one."
        )
    return [word.strip(" ,") for word in re.split(separator, row) if word.strip(" ,")]


def _unclear(row: str, separator: str, *, whole: bool) -> re.Match[str] | None:
    """Find a place where the separator could also mark thousands, or be a decimal comma."""
    if whole:
        return re.search(rf"\b[1-9]\d?{separator}\d{{3}}\b", row)
    return re.search(r"\d+,\d+", row) if separator == "," and "." not in row else None
