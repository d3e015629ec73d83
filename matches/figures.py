"""Adds up players' appearances. Callers leave out friendlies, which count in no record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields

from django.db.models import Count, F, Max, Q, QuerySet, Sum
from django.db.models.functions import Coalesce

from matches.models import Appearance, PlayerTotal
from players.positions import IN_GOAL

_KEPT_GOAL = Q(position__in=IN_GOAL)
_NONE_SCORED = Q(club=F("fixture__home"), fixture__away_goals=0) | Q(
    club=F("fixture__away"), fixture__home_goals=0
)
# An awarded score says nothing of how the goalkeeper played.
_AWARDED = Q(fixture__award__isnull=False)
_NONE_LET_IN = (~_AWARDED & _NONE_SCORED) | (_AWARDED & Q(conceded=0))
_TOTALS = {
    "matches": Count("pk"),
    "minutes": Sum("minutes"),
    "goals": Sum("goals"),
    "assists": Sum("assists"),
    "yellow": Sum("yellow"),
    "red": Sum("red"),
    "rated": Count("rating"),
    "ratings": Sum("rating", default=0),
    "matches_in_goal": Count("pk", filter=_KEPT_GOAL),
    "minutes_in_goal": Sum("minutes", filter=_KEPT_GOAL, default=0),
    "saves": Sum("saves", filter=_KEPT_GOAL, default=0),
    "conceded": Sum("conceded", filter=_KEPT_GOAL, default=0),
    "clean_sheets": Count("pk", filter=_KEPT_GOAL & Q(started=True) & _NONE_LET_IN),
}


@dataclass(frozen=True)
class Figures:
    matches: int = 0
    minutes: int = 0
    goals: int = 0
    assists: int = 0
    yellow: int = 0
    red: int = 0
    rated: int = 0
    ratings: float = 0
    matches_in_goal: int = 0
    minutes_in_goal: int = 0
    saves: int = 0
    conceded: int = 0
    clean_sheets: int = 0

    @property
    def rating(self) -> float | None:
        # Rounded, since two databases add floats in different orders.
        return round(self.ratings / self.rated, 6) if self.rated else None

    @property
    def shots_faced(self) -> int:
        return self.saves + self.conceded


def combined(parts: Iterable[Figures]) -> Figures:
    columns = zip(*(vars(part).values() for part in parts), strict=True)
    return Figures(*map(sum, columns))


def figures_of(total: PlayerTotal) -> Figures:
    """The figures that a player brought with him when his league moved in."""
    return Figures(*(getattr(total, field.name) for field in fields(Figures)))


def tally(appearances: QuerySet[Appearance], *by: str) -> dict[tuple[int, ...], Figures]:
    """Add up the figures for each combination of the whole-number fields `by`, oldest first."""
    totals = {f"total_{field.name}": _TOTALS[field.name] for field in fields(Figures)}
    rows = appearances.values_list(*by).annotate(**totals, latest=Max("turn")).order_by("latest")
    return {row[: len(by)]: Figures(*row[len(by) : -1]) for row in rows}


def tally_totals(totals: QuerySet[PlayerTotal]) -> Iterator[tuple[int | str, int | None, Figures]]:
    """Add up moved-in totals by player and club, oldest first. A former player has only a name."""
    sums = {f"total_{field.name}": Sum(field.name) for field in fields(Figures)}
    rows = totals.values_list("player", "former_player", Coalesce("club", "player__club"))
    dated = rows.annotate(**sums).alias(last_season=Max("season", default=0), last_row=Max("pk"))
    for player, name, club, *figures in dated.order_by("last_season", "last_row"):
        yield player or name, club, Figures(*figures)


def brief_tally(appearances: QuerySet[Appearance]) -> dict[int, Figures]:
    """Add up only each player's matches, goals and rating. This query is simpler than `tally`'s."""
    names = ("matches", "goals", "rated", "ratings")
    rows = appearances.values_list("player").annotate(**{f"total_{n}": _TOTALS[n] for n in names})
    return {player: Figures(**dict(zip(names, totals, strict=True))) for player, *totals in rows}
