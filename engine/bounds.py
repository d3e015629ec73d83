"""Limits on any one number or piece of text in a match file or the settings."""

import re
from collections.abc import Iterator

from engine.problems import Problem

MAX_NAME_LENGTH = 100
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def out_of_range(field: str, what: str, value: float, low: float, high: float) -> Iterator[Problem]:
    if not low <= value <= high:
        yield Problem(field, f"{what} must be from {low} to {high}, not {value}.")


def bad_text(field: str, what: str, text: str, longest: int = MAX_NAME_LENGTH) -> list[Problem]:
    if len(text) > longest or not text.strip():
        return [Problem(field, f"{what} must have 1 to {longest} characters.")]
    if _CONTROL_CHARACTER.search(text):
        return [Problem(field, f"{what} must be one line of text, with no control characters.")]
    return []
