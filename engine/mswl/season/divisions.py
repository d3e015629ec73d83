"""Divisions: their schedule, tables and tie-breaks, promotion and relegation."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from engine.competitions.names import division_name
from engine.journal import PROMOTION_NEWS
from engine.mswl.clubs import Club
from engine.mswl.season.calendar import league_sessions
from engine.mswl.state import Game
from engine.season.calendar import Adjustment, Fixture, ScheduledCompetition
from engine.season.fixtures import schedule_division
from engine.season.tables import Row, Table, Zone, tally


def schedule_league(game: Game, seed: str) -> None:
    for number in sorted({club.division for club in game.league_clubs}):
        clubs = [club.number for club in game.league_clubs if club.division == number]
        division = ScheduledCompetition(
            key=f"division-{number}",
            name=f"Division {number}",
            kind="division",
            league=1,
            division=number,
            groups={"": clubs},
        )
        schedule_division(game, division, seed, league_sessions)


def rows_of(
    game: Game, clubs: list[int], fixtures: list[Fixture], adjustments: Sequence[Adjustment] = ()
) -> list[Row]:
    points = game.league_rules
    return tally(clubs, fixtures, adjustments, win=points.win_points, draw=points.draw_points)


def record(row: Row) -> tuple[int, int, int]:
    """A sort key: points, then goal difference, then goals scored, best first."""
    return -row.points, -row.goal_difference, -row.goals_for


def level_groups(game: Game, division: ScheduledCompetition) -> list[list[Row]]:
    """The division's rows in order. Clubs that no tie-break separates are in the same group."""
    fixtures = game.fixtures_of(division.key)

    def overall(row: Row) -> tuple[int, ...]:
        return *record(row), -row.away_goals

    groups = []
    rows = rows_of(game, sorted(division.groups[""]), fixtures, division.adjustments)
    for _, level in groupby(sorted(rows, key=overall), overall):
        tied = {row.club: row for row in level}
        if len(tied) == 1:
            groups.append(list(tied.values()))
            continue
        between_them = sorted(rows_of(game, list(tied), fixtures), key=record)
        groups += [[tied[row.club] for row in still] for _, still in groupby(between_them, record)]
    return groups


def _exchanged(game: Game, upper: int) -> int:
    """How many clubs swap between a division and the one below it."""
    sizes = [len(each.groups[""]) for each in game.divisions if each.division in (upper, upper + 1)]
    return min(game.league_rules.promoted, min(sizes) // 3) if len(sizes) == 2 else 0


def zone(game: Game, division: ScheduledCompetition, place: int) -> Zone:
    assert division.division
    if place <= _exchanged(game, division.division - 1):
        return "promotion"
    if place > len(division.groups[""]) - _exchanged(game, division.division):
        return "relegation"
    return "champion" if place == 1 else ""


def league_prize(game: Game, division: ScheduledCompetition, place: int) -> int:
    assert division.division
    prizes = game.season_rules.money.league_prizes[division.division - 1]
    return prizes[place - 1] if place <= len(prizes) else 0


def ties_that_matter(game: Game, division: ScheduledCompetition) -> list[tuple[int, list[int]]]:
    """Each tie that affects a title, prize, promotion or relegation: its best place and clubs."""
    ties, first = [], 1
    for group in level_groups(game, division):
        places = range(first, first + len(group))
        stakes = {
            (p == 1, league_prize(game, division, p), zone(game, division, p)) for p in places
        }
        if len(stakes) > 1:
            ties.append((first, [row.club for row in group]))
        first += len(group)
    return ties


def league_table(game: Game, division: ScheduledCompetition) -> Table:
    played_off = {club: index for index, club in enumerate(game.play_off_ranking)}
    rows = [
        row
        for group in level_groups(game, division)
        for row in sorted(group, key=lambda row: played_off.get(row.club, 0))
    ]
    undecided = []
    if not played_off and all(fixture.result for fixture in game.fixtures_of(division.key)):
        undecided = [club for _, clubs in ties_that_matter(game, division) for club in clubs]
    for place, row in enumerate(rows, 1):
        row.zone = "play-off" if row.club in undecided else zone(game, division, place)
    return Table(season=game.season, competition=division.key, rows=rows)


def promote_and_relegate(game: Game) -> None:
    for division in game.divisions:
        for row in league_table(game, division).rows:
            match row.zone:
                case "promotion":
                    _move(game, game.clubs[row.club], -1, "promoted")
                case "relegation":
                    _move(game, game.clubs[row.club], 1, "relegated")
                case "" | "champion" | "qualified" | "play-off":
                    pass
                case _:
                    assert_never(row.zone)


def _move(game: Game, club: Club, step: int, verb: str) -> None:
    club.division += step
    news = f"{club.name} are {verb} to {division_name(game, club.league, club.division)}."
    game.tell(PROMOTION_NEWS, news, club)
