"""League and group tables: their order, their zones, and who qualifies from a cup's groups."""

from collections.abc import Mapping
from typing import assert_never

from engine.manager.season.formats import CupFormat, Exchange, exchange
from engine.manager.state import Game
from engine.season.calendar import Fixture, ScheduledCompetition
from engine.season.tables import Row, Table, Zone, per_match, tally


def fixtures_by_competition(game: Game) -> dict[str, list[Fixture]]:
    """Group the fixtures in one pass. A search for each competition is slow with many leagues."""
    found: dict[str, list[Fixture]] = {competition.key: [] for competition in game.competitions}
    for fixture in game.fixtures:
        found[fixture.competition].append(fixture)
    return found


def current_tables(game: Game) -> list[Table]:
    fixtures = fixtures_by_competition(game)
    return [
        table for each in game.competitions for table in tables_of(game, each, fixtures[each.key])
    ]


def division_tables(game: Game) -> list[tuple[ScheduledCompetition, list[Row]]]:
    fixtures = fixtures_by_competition(game)
    return [(each, tables_of(game, each, fixtures[each.key])[0].rows) for each in game.divisions]


def tables_of(
    game: Game, competition: ScheduledCompetition, fixtures: list[Fixture]
) -> list[Table]:
    """Rows are ordered by points, goal difference, goals, DPs (in cup groups only) and lots."""
    if not competition.groups:
        return []
    rules = game.settings.season
    clubs = [club for group in competition.groups.values() for club in group]
    counted = [fixture for fixture in fixtures if not fixture.stage]
    tallied = tally(
        clubs, counted, competition.adjustments, win=rules.win_points, draw=rules.draw_points
    )
    rows = {row.club: row for row in tallied}
    dps = game.group_dps.get(competition.key, {})
    tables = [
        Table(
            season=game.season,
            competition=competition.key,
            group=name,
            rows=sorted(
                (rows[club] for club in competition.groups[name]),
                key=lambda row: (*_record(row, dps), game.drawn_lots[row.club]),
            ),
        )
        for name in sorted(competition.groups, key=lambda name: (len(name), name))
    ]
    match competition.kind:
        case "division":
            _mark_division(game, competition, tables[0].rows)
        case "cup":
            for row in qualifiers(game, tables):
                row.zone = "qualified"
        case "play-off" | "friendly":
            raise ValueError(f"{competition.name} can't have tables.")
        case _:
            assert_never(competition.kind)
    return tables


def qualifiers(game: Game, groups: list[Table]) -> list[Row]:
    """The qualifiers in seeding order: group winners, runners-up, then the best of the rest."""
    dps = game.group_dps.get(groups[0].competition, {})
    placed = [(place, row) for table in groups for place, row in enumerate(table.rows)]
    placed.sort(
        key=lambda each: (
            each[0],
            per_match(each[1], _record(each[1], dps)),
            game.drawn_lots[each[1].club],
        )
    )
    cup = CupFormat(len(placed), len(groups), game.settings.season.group_qualifiers)
    return [row for _, row in placed[: cup.qualifiers]]


def exchange_with(game: Game, division: ScheduledCompetition, step: int) -> Exchange | None:
    """The exchange with the division above (`step` is -1) or below (1). None if there is none."""
    assert division.division is not None
    for other in game.divisions:
        if (other.league, other.division) == (division.league, division.division + step):
            return exchange(len(division.groups[""]), len(other.groups[""]), game.settings.season)
    return None


def _record(row: Row, dps: Mapping[int, int]) -> tuple[int, ...]:
    return -row.points, -row.goal_difference, -row.goals_for, dps.get(row.club, 0)


def _mark_division(game: Game, division: ScheduledCompetition, rows: list[Row]) -> None:
    ends: tuple[tuple[int, Zone, list[Row]], ...] = (
        (-1, "promotion", rows),
        (1, "relegation", rows[::-1]),
    )
    for step, zone, from_end in ends:
        if moves := exchange_with(game, division, step):
            for row in from_end[: moves.automatic]:
                row.zone = zone
            if moves.play_offs:
                for row in from_end[moves.automatic : moves.automatic + 2]:
                    row.zone = "play-off"
    if division.division == 1:
        rows[0].zone = "champion"
