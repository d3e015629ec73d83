"""Reading the tables that runs have written."""

from dataclasses import dataclass, field

from django.db.models import OuterRef, Q, QuerySet, Subquery

from leagues.models import Competition
from matches.models import Standing
from matches.models.statistics import ZONES


@dataclass
class Table:
    """The table of a division, or of one group in a cup."""

    competition: Competition
    group: str
    rows: list[Standing] = field(default_factory=list)
    before: dict[int, int] = field(default_factory=dict)  # Earlier places, by club id.

    @property
    def title(self) -> str:
        return f"{self.competition}, Group {self.group}" if self.group else str(self.competition)

    @property
    def lines(self) -> list[tuple[Standing, int]]:
        """Each row, and how many places its club has risen."""
        return [(row, self.before.get(row.club_id, row.place) - row.place) for row in self.rows]

    @property
    def has_begun(self) -> bool:
        """Whether a match has been played. Before that, the order of the table means nothing."""
        return any(row.played for row in self.rows)

    @property
    def footnoted(self) -> list[Standing]:
        return [row for row in self.rows if row.footnote]

    @property
    def zones(self) -> list[tuple[str, str]]:
        return list(dict.fromkeys(ZONES[row.zone][:2] for row in self.rows if row.zone))


def tables(competitions: QuerySet[Competition], turn: int | None = None) -> list[Table]:
    """Return the rows of `standings`, grouped into tables."""
    found: dict[tuple[int, str], Table] = {}
    for row in standings(competitions, turn):
        key = row.competition_id, row.group
        found.setdefault(key, Table(row.competition, row.group)).rows.append(row)
    return list(found.values())


def standings(competitions: QuerySet[Competition], turn: int | None = None) -> QuerySet[Standing]:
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
        return Standing.objects.none()
    rows = Standing.objects.filter(Q(*wanted, _connector=Q.OR))
    return rows.select_related("club", "competition").defer("club__detail", "competition__detail")


def tables_with_movement(competitions: QuerySet[Competition], turn: int) -> list[Table]:
    """The tables after a run, each with the places that its clubs held before the run."""
    earlier = standings(competitions, turn - 1).values_list(
        "competition", "group", "club", "place", "played"
    )
    # Until a match has been played, a table's order means nothing.
    begun = {(competition, group) for competition, group, *_, played in earlier if played}
    places: dict[int, dict[int, int]] = {}
    for competition, _, club, place, _ in earlier:
        places.setdefault(competition, {})[club] = place
    after = tables(competitions, turn)
    for table in after:
        if (table.competition.pk, table.group) in begun:
            table.before = places[table.competition.pk]
    return after
