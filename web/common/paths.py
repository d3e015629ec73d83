"""The parts that a game's addresses share."""

from typing import Any

from django.urls import register_converter
from django.utils.text import slugify

GAME = "games/<slug:slug>/"
SEASON = GAME + "seasons/<number:season>/"
SESSION = SEASON + "sessions/<number:session>/"
CONSOLE = "admin/" + GAME


class NumberConverter:
    """Like `int`, but never too big for a database column."""

    regex = "[0-9]{1,9}"

    def to_python(self, value: str) -> int:
        return int(value)

    def to_url(self, value: int) -> str:
        return str(value)


class NamedConverter:
    """Such as 12-caldmoor-town. Only the number is read, so a renaming breaks no link.

    To make an address, pass a number, or anything with a `number` and a `name`.
    """

    regex = "[0-9]{1,9}(?:-[a-z0-9_-]*)?"

    def to_python(self, value: str) -> int:
        return int(value.partition("-")[0])

    def to_url(self, value: Any) -> str:
        if not hasattr(value, "number"):
            return str(value)
        return f"{value.number}-{slugify(value.name)}".rstrip("-")


register_converter(NumberConverter, "number")
register_converter(NamedConverter, "named")
