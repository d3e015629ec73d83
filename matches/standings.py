"""Reading the tables that runs have written."""

from collections.abc import Iterable

from django.db.models import OuterRef, Q, QuerySet, Subquery

from leagues.models import Competition
from matches.models import Standing


def standings(competitions: QuerySet[Competition], turn: int | None = None) -> Iterable[Standing]:
    """Each competition's latest table, or the one that stood after `turn`, in order of place."""
    written = Standing.objects.filter(competition=OuterRef("pk")).order_by("-turn")
    if turn is not None:
        written = written.filter(turn__lte=turn)
    latest = competitions.annotate(latest=Subquery(written.values("turn")[:1]))
    wanted = [
        Q(competition=pk, turn=last)
        for pk, last in latest.values_list("pk", "latest")
        if last is not None
    ]
    if not wanted:
        return []
    return Standing.objects.filter(Q(*wanted, _connector=Q.OR)).select_related(
        "club", "competition"
    )
