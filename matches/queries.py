"""Lists of fixtures and scorers, read in a fixed number of queries."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet, Sum

from clubs.models import Club
from leagues.models import Competition
from matches.models import Appearance, Fixture


def listed(fixtures: QuerySet[Fixture]) -> QuerySet[Fixture]:
    """Load the clubs and the competition with each fixture, as a list of results needs."""
    return fixtures.select_related("home", "away", "competition").defer(
        "home__detail", "away__detail", "competition__detail"
    )


def involving(club: Club) -> Q:
    return Q(home=club) | Q(away=club)


def top_scorers(
    competitions: Iterable[Competition], most: int, club: Club | None = None
) -> list[dict[str, object]]:
    """Return the players with the most goals, for every club or for one.

    A player who has moved has one total, which is shown with the last club that he played for.
    """
    appearances = Appearance.objects.filter(competition__in=list(competitions))
    if club:
        appearances = appearances.filter(club=club)
    scorers = list(
        appearances.filter(goals__gt=0)
        .values("player", "player__number", "player__name")
        .annotate(total=Sum("goals"))
        .order_by("-total", "player__name")[:most]
    )
    if club:
        return [{**row, "club": club.name} for row in scorers]
    theirs = appearances.filter(player__in=[row["player"] for row in scorers])
    clubs = dict(theirs.order_by("turn").values_list("player", "club__name"))
    return [{**row, "club": clubs[row["player"]]} for row in scorers]
