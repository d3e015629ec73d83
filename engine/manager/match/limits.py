"""Limits on any one number or piece of text in a match file or the settings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass

from engine.problems import Problem

LONGEST_NAME = 100
LONGEST_COMMENT = 300
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def out_of_range(field: str, what: str, value: float, low: float, high: float) -> Iterator[Problem]:
    if not low <= value <= high:
        yield Problem(field, f"{what} must be from {low} to {high}, not {value}.")


def bad_text(field: str, what: str, text: str, longest: int = LONGEST_NAME) -> list[Problem]:
    if len(text) > longest or not text.strip():
        return [Problem(field, f"{what} must have 1 to {longest} characters.")]
    if _CONTROL_CHARACTER.search(text):
        return [Problem(field, f"{what} must be one line of text, with no control characters.")]
    return []


def bad_setting(
    path: str, value: object, default: object, low: float, high: float
) -> Iterator[Problem]:
    """Every number is in range, and every table has the rows of the rulebook's."""
    if isinstance(value, int | float):
        yield from out_of_range(path, "This setting", value, low, high)
    elif isinstance(value, Mapping) and isinstance(default, Mapping):
        if value.keys() != default.keys():
            yield Problem(path, f"This table needs exactly these rows: {', '.join(default)}.")
            return
        for key, item in value.items():
            yield from bad_setting(f"{path}.{key}", item, default[key], low, high)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from bad_setting(f"{path}.{index}", item, None, low, high)
    elif is_dataclass(value):
        for field in fields(value):
            yield from bad_setting(
                f"{path}.{field.name}", getattr(value, field.name), None, low, high
            )
