"""How much a game's SQLite file grows in a season."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.games import Specimen, ask
from benchmarks.managers import with_orders
from benchmarks.rows import Row

MB = 1_000_000


def storage(shelf: Path) -> Iterator[Row]:
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager"), Specimen(shelf, "manager", 2):
        sessions = game.first_season()
        start = game.before(1, sessions[0].session)
        growth = game.after_first_season().stat().st_size - start.stat().st_size
        fullest = max(sessions, key=lambda each: (each.most_matches, each.units))
        sent = game.changed(game.before(1, fullest.session), with_orders)
        orders = ask(sent, "SELECT SUM(LENGTH(data)) FROM matches_orders")  # One version a club.
        measured = f"{growth / MB:.1f} MB, and {orders * len(sessions) / MB:.1f} MB of orders"
        yield Row(f"A season's storage: {game}", measured)
