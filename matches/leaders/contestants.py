"""Everyone who has played in some competitions, with his figures in them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.core.cache import cache

from leagues.models import Competition, Game
from leagues.snapshots import after_snapshot
from matches.figures import Figures, combined, tally
from matches.models import Appearance


class Contestant(NamedTuple):
    player: int  # Database ids.
    club: int  # The last club that he played for.
    figures: Figures


def contestants(competitions: Iterable[Competition]) -> list[Contestant]:
    appearances = Appearance.objects.filter(competition__in=list(competitions))
    spells: dict[int, list[Figures]] = defaultdict(list)
    clubs = {}
    for (player, club), figures in tally(appearances, "player", "club").items():
        spells[player].append(figures)
        clubs[player] = club
    return [Contestant(player, clubs[player], combined(each)) for player, each in spells.items()]


def all_time_contestants(game: Game, key: str) -> list[Contestant]:
    """Figures for the competition with this key, or for all. They are cached until a run."""
    # An id is never used twice, so this changes with each run and each undo.
    latest = game.matches.order_by("-pk").values_list("pk", flat=True).first()
    name = f"all-time:{game.pk}:{key}"
    as_of, kept = cache.get(name, (0, []))
    if as_of != latest:
        held = game.competitions.exclude(kind="friendly").defer("detail")
        kept = contestants(held.filter(key=key) if key else held)
        after_snapshot(lambda: cache.set(name, (latest, kept), timeout=None))
    return list(kept)
