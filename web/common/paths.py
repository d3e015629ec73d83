"""URL prefixes and path converters that every audience's URLs use."""

from functools import lru_cache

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


@lru_cache(maxsize=8192)
def _number_and_name(number: int, name: str) -> str:
    """Cached, because a page may have a hundred links."""
    return f"{number}-{slugify(name)}".rstrip("-")


class NamedConverter:
    """Matches text like 12-caldmoor-town. Only the number is read, so links survive a renaming.

    To make an address, pass a number, or anything with a `number` and a `name`.
    """

    regex = "[0-9]{1,9}(?:-[a-z0-9_-]*)?"

    def to_python(self, value: str) -> int:
        return int(value.partition("-")[0])

    def to_url(self, value: object) -> str:
        if hasattr(value, "number") and hasattr(value, "name"):
            return _number_and_name(value.number, value.name)
        return str(value)


register_converter(NumberConverter, "number")
register_converter(NamedConverter, "named")
