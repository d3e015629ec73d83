"""How much a game's SQLite file grows in a season."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.games import Specimen
from benchmarks.managers import with_orders
from benchmarks.rows import Row

MB = 1_000_000


def storage(shelf: Path) -> Iterator[Row]:
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager"), Specimen(shelf, "manager", 2):
        sessions = game.first_season()
        start = game.before(1, sessions[0].session)
        growth = game.after_first_season().stat().st_size - start.stat().st_size
        fullest = max(sessions, key=lambda each: (each.most_matches, each.units))
        orders = _orders_bytes(game.changed(game.before(1, fullest.session), with_orders))
        measured = f"{growth / MB:.1f} MB, and {orders * len(sessions) / MB:.1f} MB of orders"
        yield Row(f"A season's storage: {game}", measured)


def _orders_bytes(site: Path) -> int:
    """One version from every club."""
    with closing(sqlite3.connect(site)) as database:
        return database.execute("SELECT SUM(LENGTH(data)) FROM matches_orders").fetchone()[0]
