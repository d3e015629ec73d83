"""What the work after a run costs: match odds, projections, records and the zine."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.games import OLD, Specimen, analyse_latest, the_game
from benchmarks.processes import call, embedded_host
from benchmarks.rows import Row, wall
from benchmarks.units import Cost, measure_once
from gamemaster.analysing import catch_up
from gamemaster.controls import advance

MAX_UNITS = 20_000


def analysis(shelf: Path, season: int = 1) -> Iterator[Row]:
    """The first league session has most of the season to project, and the busiest most matches."""
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager"):
        league = [each for each in game.first_season() if each.has_league_matches]
        fullest = max(league, key=lambda each: each.most_matches)
        sessions = {league[0].session, fullest.session, game.busiest_session()}
        cost = max(_cost(game.before(season, session)) for session in sessions)
        yield Row(
            f"Analysis, season {season}: {game}",
            f"{cost.units:,.0f} units",
            wall(cost.wall_seconds),
            f"{MAX_UNITS:,} units",
            cost.units <= MAX_UNITS,
        )


def old_analysis(shelf: Path) -> Iterator[Row]:
    return analysis(shelf, OLD)


def _cost(site: Path) -> Cost:
    with embedded_host(site) as host:
        return call(host, _analyse_next_session)


def _analyse_next_session() -> Cost:
    game = the_game()
    analyse_latest(game)
    advance(game)
    cost = measure_once(partial(catch_up, game))
    assert game.projections.filter(turn=game.turn).exists()
    return cost
