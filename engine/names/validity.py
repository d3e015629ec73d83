"""The rules for every stored name, whether it was typed, moved in or imported."""

import unicodedata

from engine.names.spelling import JOINERS

MAX_NAME_LENGTH = 60


def name_fault(name: str, longest: int = MAX_NAME_LENGTH) -> str | None:
    """What is wrong, in words that follow a subject such as "The player's name"."""
    if not name.strip():
        return "is missing"
    if len(name) > longest:
        return f"may have at most {longest} characters, not {len(name)}"
    if not name.isprintable() and any(
        unicodedata.category(c)[0] == "C" and c not in JOINERS for c in name
    ):
        return "has a character that can't be printed"
    return None
