"""URL prefixes and path converters that every audience's URLs use."""

from typing import Protocol, runtime_checkable

from django.urls import register_converter
from django.urls.converters import IntConverter
from django.utils.text import slugify

GAME = "games/<slug:slug>/"
SEASON = GAME + "seasons/<number:season>/"
SESSION = SEASON + "sessions/<number:session>/"
CONSOLE = "admin/" + GAME


class NumberConverter(IntConverter):
    """Like `int`, but never too big for a database column."""

    regex = "[0-9]{1,9}"


@runtime_checkable
class Named(Protocol):
    number: int
    name: str


class NamedConverter:
    """Matches text like 12-caldmoor-town. Only the number is read, so links survive a renaming.

    To make an address, pass a number, or anything with a `number` and a `name`.
    """

    regex = "[0-9]{1,9}(?:-[a-z0-9_-]*)?"

    def to_python(self, value: str) -> int:
        return int(value.partition("-")[0])

    def to_url(self, value: object) -> str:
        if not isinstance(value, Named):
            return str(value)
        return f"{value.number}-{slugify(value.name)}".rstrip("-")


register_converter(NumberConverter, "number")
register_converter(NamedConverter, "named")
