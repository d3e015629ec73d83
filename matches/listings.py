"""Lists of fixtures and scorers, read in a fixed number of queries."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet, Sum

from clubs.models import Club
from leagues.models import Competition
from matches.models import Appearance, Fixture


def listed(fixtures: QuerySet[Fixture]) -> QuerySet[Fixture]:
    """With all that a result row reads."""
    return fixtures.select_related("home", "away", "competition").defer(
        "home__detail", "away__detail", "competition__detail"
    )


def involving(club: Club) -> Q:
    return Q(home=club) | Q(away=club)


def top_scorers(competitions: Iterable[Competition], most: int, **only: Any) -> list[Any]:
    """Rows for matches/scorers.html. A player who has moved has one for each club."""
    goals = Appearance.objects.filter(competition__in=list(competitions), goals__gt=0, **only)
    return list(
        goals.values("player__number", "player__name", "club__name")
        .annotate(total=Sum("goals"))
        .order_by("-total", "player__name")[:most]
    )
