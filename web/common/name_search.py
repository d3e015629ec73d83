"""Finding players or clubs by a name typed from memory, on any keyboard."""

import unicodedata

from django.db.models import QuerySet

from clubs.models import Club
from players.models import Player

MAX_TYPED = 100

# Letters that Unicode doesn't take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ʼ": ""}
)


def _bare(text: str) -> str:
    """Return the text in lower case, with no accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(filter(str.isalnum, letters))


def search_by_name(rows: QuerySet[Player] | QuerySet[Club], typed: str) -> list[int]:
    """Return the ids of the rows whose name contains every typed word, in the rows' order.

    Names are compared in Python, because SQLite can't ignore accents, or case outside ASCII.
    """
    words = [_bare(word) for word in typed.replace("-", " ").split()]
    if not words:
        return list(rows.values_list("pk", flat=True))
    if not any(words):
        return []
    names = ((pk, _bare(name)) for pk, name in rows.values_list("pk", "name"))
    return [pk for pk, name in names if all(word in name for word in words)]
