"""Everyone who has played in some competitions, with his figures in them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import QuerySet

from leagues.models import Competition, Game
from leagues.snapshots import after_snapshot
from matches.figures import Figures, combined, tally, tally_totals
from matches.models import Appearance, PlayerTotal


class Contestant(NamedTuple):
    # His database id. One who retired before the league moved here has only his name.
    player: int | str
    club: int | None  # The id of the last club that he played for, if that is known.
    figures: Figures


def contestants(
    competitions: Iterable[Competition], totals: QuerySet[PlayerTotal] | None = None
) -> list[Contestant]:
    """`totals` are figures from before the league moved here, which belong to no competition."""
    appearances = Appearance.objects.filter(competition__in=list(competitions))
    parts = [] if totals is None else list(tally_totals(totals))
    parts += ((key[0], key[1], each) for key, each in tally(appearances, "player", "club").items())
    spells: dict[int | str, list[Figures]] = defaultdict(list)
    clubs: dict[int | str, int | None] = {}
    for player, club, figures in parts:
        spells[player].append(figures)
        clubs[player] = club or clubs.get(player)
    return [Contestant(player, clubs[player], combined(each)) for player, each in spells.items()]


def season_contestants(game: Game, season: int, key: str) -> list[Contestant]:
    """A season's figures for the competition with this key, or for all."""
    return _contestants(game, key, season=season)


def _contestants(game: Game, key: str, **when: int) -> list[Contestant]:
    held = game.competitions.filter(**when).exclude(kind="friendly").defer("detail")
    if key:
        return contestants(held.filter(key=key))
    return contestants(held, game.playertotals.filter(**when))


def all_time_contestants(game: Game, key: str) -> list[Contestant]:
    """Figures for the competition with this key, or for all. They are cached until a run."""
    # An id is never used twice, so this changes with each run and each undo.
    latest = game.matches.order_by("-pk").values_list("pk", flat=True).first()
    name = f"all-time:{game.pk}:{key}"
    as_of, kept = cache.get(name, (0, []))
    if as_of != latest:
        kept = _contestants(game, key)
        after_snapshot(lambda: cache.set(name, (latest, kept), timeout=None))
    return list(kept)
