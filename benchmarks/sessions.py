"""What a session costs, from the task's first lock to its commit."""

import resource
import sys
from collections.abc import Iterator
from functools import cache, partial
from io import BytesIO
from pathlib import Path

from django.utils import timezone

from benchmarks.games import NAMES, OLD, Specimen, load_site, the_game
from benchmarks.managers import with_orders
from benchmarks.processes import call, embedded_host
from benchmarks.rows import Row, ratio_row, wall
from benchmarks.units import Cost, measure_once, middle
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from gamemaster.tasks import run_session
from leagues.sessions import GRACE, set_deadline

REPEATS = 5
MB = 1_000_000


def busiest_sessions(shelf: Path) -> Iterator[Row]:
    """People's clubs bring orders, bids and mail. The computer's have their sides to pick."""
    for game, most_units, most_mb in (
        (Specimen(shelf, "mswl"), 2_500, 200),
        (Specimen(shelf, "manager", 2), 5_000, 250),
    ):
        session = game.busiest_session()
        for who, site in ("people", _managed(game)), ("computer", game.before(1, session)):
            cost, mb = _cost(site)
            yield Row(
                f"Session {session}: {game}, {who}",
                f"{cost.units:,.0f} units, {mb:.0f} MB",
                wall(cost.wall_seconds),
                f"{most_units:,} units, {most_mb} MB",
                cost.units <= most_units and mb <= most_mb,
            )


def more_clubs(shelf: Path) -> Iterator[Row]:
    large, small = (_cost(_managed(Specimen(shelf, "manager", n)))[0] for n in (4, 1))
    yield ratio_row("Session: Manager, 144 clubs against 36", large, small, 4.8)


def more_games(shelf: Path) -> Iterator[Row]:
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager"):
        alone = _managed(game)
        among = game.changed(alone, with_nine_more_games, game.after_first_season(), alone)
        yield ratio_row(
            f"Session, ten games against one: {NAMES[game.rules]}",
            _cost(among)[0],
            _cost(alone)[0],
            1.3,
        )


def old_sessions(shelf: Path) -> Iterator[Row]:
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager"):
        old, new = (_cost(_managed(game, season))[0] for season in (OLD, 1))
        yield ratio_row(f"Session, season {OLD} against 1: {NAMES[game.rules]}", old, new, 1.3)


def with_nine_more_games(other: Path, site: Path) -> None:
    load_site(other)
    archive = BytesIO()
    export_game(the_game(), archive)
    load_site(site)
    for number in range(9):
        import_game(archive, f"other-{number}")


def _managed(game: Specimen, season: int = 1) -> Path:
    return game.changed(game.before(season, game.busiest_session()), with_orders)


@cache
def _cost(site: Path) -> tuple[Cost, float]:
    with embedded_host(site) as host:
        return call(host, _run_repeatedly, site)


def _run_repeatedly(site: Path) -> tuple[Cost, float]:
    """The median cost, and the most megabytes that this process ever held."""
    costs = []
    for _ in range(REPEATS):
        load_site(site)
        game = the_game()
        set_deadline(game.open_session, timezone.now() - GRACE, forced=True)
        costs.append(measure_once(partial(run_session, game.open_session.pk)))
        assert the_game().turn == game.turn + 1
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return middle(costs), peak * (1 if sys.platform == "darwin" else 1024) / MB
