"""The name of the division that each club is in."""

from django.db.models import OuterRef, QuerySet, Subquery

from clubs.models import Club
from leagues.models import Competition


def with_division_names(clubs: QuerySet[Club]) -> QuerySet[Club]:
    """Give each club a `division_name`. It is None for a club outside the league."""
    place = {field: OuterRef(field) for field in ("game", "league", "division")}
    divisions = Competition.objects.filter(kind="division", **place).order_by("-season")
    return clubs.annotate(division_name=Subquery(divisions.values("name")[:1]))
