"""Finding players or clubs by a name typed from memory, on any keyboard."""

from django.db.models import QuerySet

from clubs.models import Club
from engine.names.spelling import bare
from players.models import Player

MAX_TYPED = 100


def search_by_name(rows: QuerySet[Player] | QuerySet[Club], typed: str) -> list[int]:
    """Return the ids of the rows whose name contains every typed word, in the rows' order.

    Names are compared in Python, because SQLite can't ignore accents, or case outside ASCII.
    """
    words = [bare(word) for word in typed.replace("-", " ").split()]
    if not words:
        return list(rows.values_list("pk", flat=True))
    if not any(words):
        return []
    names = ((pk, bare(name)) for pk, name in rows.values_list("pk", "name"))
    return [pk for pk, name in names if all(word in name for word in words)]
