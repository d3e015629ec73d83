"""The key of a cup that a GM adds. It is a part of the addresses of the cup's pages."""

from collections.abc import Iterable
from itertools import count

from django.utils.text import slugify

from engine.competitions.names import without_the

MAX_SLUG_LENGTH = 40


def new_cup_key(name: str, taken: Iterable[str]) -> str:
    """No key of a rulebook starts with "cup", so this can't clash in a later season."""
    key, used = f"cup-{slugify(without_the(name))[:MAX_SLUG_LENGTH]}".rstrip("-"), set(taken)
    if key not in used:
        return key
    return next(spare for number in count(2) if (spare := f"{key}-{number}") not in used)
