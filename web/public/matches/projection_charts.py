"""Charts of how the clubs' chances have moved during a season."""

from collections.abc import Iterable

from analysis.models import Projection
from clubs.models import Club
from leagues.models import Game
from matches.standings import Table
from web.common.charts import LineChart, Series
from web.public.matches.projections import HEADINGS, PrizeChances, projected_table

IN_THE_RUNNING = 0.15  # A chart leaves out a club whose chance was never this high.
MIN_LINES = 3


def division_chances(
    game: Game, table: Table, wanted: str | None, own: Club | None
) -> dict[str, object]:
    """The table, and once the chances have moved, a chart of the clubs that were in the running."""
    rows = list(table.competition.projections.all())
    latest = {row.club_id: (row.chances, row.change) for row in rows if row.turn == game.turn}
    context: dict[str, object] = {"tables": [projected_table(table, latest)]}
    steps, labels = _steps(game, table.competition.season, rows)
    if len(steps) < 2:
        return context
    headings = [HEADINGS[prize] for prize in next(iter(steps[0].values()))]
    shown = next((each for each in headings if each.prize == wanted), headings[0])
    lines = {
        row.club: [step[row.club_id].get(shown.prize, 0) for step in steps] for row in table.rows
    }
    peaks = sorted(map(max, lines.values()), reverse=True)
    least = min(IN_THE_RUNNING, *peaks[:MIN_LINES])
    series = [
        _series(club.name, line, bold=club == own)
        for club, line in lines.items()
        if max(line) >= least or club == own
    ]
    chart = _chart(f"{shown.name} in {table.title}: each club's chance", series, labels)
    return context | {"chances_chart": chart, "chances": headings, "chance": shown}


def club_chart(club: Club) -> LineChart | None:
    """For this season. None until the chances have moved."""
    season = club.game.open_session.season
    steps, labels = _steps(club.game, season, club.projections.filter(competition__season=season))
    if len(steps) < 2:
        return None
    series = [
        _series(HEADINGS[prize].name, [step[club.pk].get(prize, 0) for step in steps])
        for prize in steps[0][club.pk]
    ]
    return _chart(f"The chances of {club}", series, labels)


def _steps(
    game: Game, season: int, rows: Iterable[Projection]
) -> tuple[list[dict[int, PrizeChances]], list[str]]:
    """Each club's chances after each session that moved them, and those sessions' numbers."""
    by_turn: dict[int, dict[int, PrizeChances]] = {}
    for row in rows:
        by_turn.setdefault(row.turn, {})[row.club_id] = row.chances
    sessions = game.sessions.filter(season=season)
    numbers = {turn + 1: str(number) for turn, number in sessions.values_list("turn", "number")}
    moved = [turn for turn in by_turn if by_turn[turn] != by_turn.get(turn - 1)]
    return [by_turn[turn] for turn in moved], [numbers.get(turn, "Start") for turn in moved]


def _series(name: str, chances: list[float], *, bold: bool = False) -> Series:
    return Series(name, [(x, 100 * chance) for x, chance in enumerate(chances)], bold)


def _chart(title: str, series: list[Series], labels: list[str]) -> LineChart:
    return LineChart(
        title=f"{title}, session by session",
        series=series,
        x_labels=dict(enumerate(labels)),
        unit="%",
        from_zero=True,
    )
