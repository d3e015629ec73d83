"""Reading the tables that runs have written."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import OuterRef, Q, QuerySet, Subquery

from leagues.models import Competition
from matches.models import Standing
from matches.models.statistics import ZONES


@dataclass
class Table:
    """A division or a cup's group, as matches/table.html draws it."""

    competition: Competition
    group: str
    rows: list[Standing] = field(default_factory=list)
    before: dict[int, int] = field(default_factory=dict)  # Earlier places, by club id.

    @property
    def title(self) -> str:
        return f"{self.competition}, Group {self.group}" if self.group else str(self.competition)

    @property
    def lines(self) -> list[tuple[Standing, int | None]]:
        return [(row, self.before.get(row.club_id)) for row in self.rows]

    @property
    def zones(self) -> list[tuple[str, str]]:
        return list(dict.fromkeys(ZONES[row.zone] for row in self.rows if row.zone))


def tables(competitions: QuerySet[Competition], turn: int | None = None) -> list[Table]:
    """The same rows as `standings`, table by table."""
    found: dict[tuple[int, str], Table] = {}
    for row in standings(competitions, turn):
        key = row.competition_id, row.group
        found.setdefault(key, Table(row.competition, row.group)).rows.append(row)
    return list(found.values())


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
