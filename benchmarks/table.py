"""Measures Far Post against its limits, and exits 1 if one is missed. See docs/performance.md."""

import platform
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from os import cpu_count
from pathlib import Path

from benchmarks.analysis import analysis, old_analysis
from benchmarks.crowd import crowd
from benchmarks.games import OLD, Specimen
from benchmarks.matches import matches
from benchmarks.moving import moving
from benchmarks.odds import odds
from benchmarks.pages import main_pages, old_pages, other_pages
from benchmarks.rows import Row
from benchmarks.rush import rush
from benchmarks.sessions import busiest_sessions, more_clubs, more_games, old_sessions
from benchmarks.storage import storage
from benchmarks.units import unit
from engine.rulebooks import RULEBOOKS


def old_games(shelf: Path) -> Iterator[Row]:
    # Playing twenty seasons is most of the wait, so both games do it at once.
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda rules: Specimen(shelf, rules).before(OLD, 1), RULEBOOKS))
    return chain(old_sessions(shelf), old_analysis(shelf), old_pages(shelf))


TABLE: dict[str, Callable[[Path], Iterator[Row]]] = {
    "matches": lambda _: matches(),
    "sessions": busiest_sessions,
    "analysis": analysis,
    "clubs": more_clubs,
    "games": more_games,
    "pages": main_pages,
    "age": old_games,
    "crowd": lambda _: crowd(),
    "rush": rush,
    "storage": storage,
    "moving": moving,
}
ROWS = TABLE | {"odds": lambda _: odds(), "other-pages": other_pages}


def main(scratch: str) -> int:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "rows", nargs="*", help=f"any of {', '.join(ROWS)}; else all but the last two"
    )
    parser.add_argument(
        "--keep",
        type=Path,
        default=Path(scratch),
        metavar="FOLDER",
        help="keep the games here, to use again until the models or the rules change",
    )
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}. Choose from {', '.join(ROWS)}.")
    shelf = options.keep.resolve()
    shelf.mkdir(parents=True, exist_ok=True)

    machine = f"Python {platform.python_version()}, {cpu_count()} {platform.machine()} cores"
    print(f"{machine}. One unit is {unit() * 1000:.2f} ms of CPU time.\n")
    print(Row("Work", "Measured", "Wall time", "At most"), flush=True)
    missed = False
    for name in options.rows or TABLE:
        for row in ROWS[name](shelf):
            print(row, flush=True)
            missed |= row.holds is False
    return int(missed)
