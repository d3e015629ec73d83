"""What a match costs in each engine."""

from collections.abc import Callable, Iterator
from pathlib import Path

from pydantic import TypeAdapter

from benchmarks.rows import Row, wall
from benchmarks.units import measure
from engine.manager import match as manager
from engine.mswl import match as mswl

CASES = Path(__file__).parent.parent / "tests" / "cases"


def matches() -> Iterator[Row]:
    cup_tie = TypeAdapter(mswl.Match).validate_json((CASES / "mswl-hard-cup-tie.json").read_bytes())
    typical = TypeAdapter(manager.Match).validate_json(
        (CASES / "manager-typical.json").read_bytes()
    )
    yield _row("A Manager match for odds", lambda n: manager.odds(typical, n, 1), 2_000, 1.5)
    yield _row(
        "The same with ratings, commentary and report",
        lambda n: [manager.play_match(typical, seed) for seed in range(n)],
        200,
        5,
    )
    yield _row("An MSWL match for odds", lambda n: mswl.odds(cup_tie, n, 1), 10_000, 0.15)


def _row(work: str, play: Callable[[int], object], runs: int, limit: float) -> Row:
    units, seconds = (total / runs for total in measure(lambda: play(runs)))
    return Row(work, f"{units:.3g} units", wall(seconds), f"{limit} units", units <= limit)
