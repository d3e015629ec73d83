"""What a match costs in each engine: `python -m benchmarks.matches`. Exits 1 if over a limit."""

import sys
from collections.abc import Callable
from pathlib import Path

from pydantic import TypeAdapter

from benchmarks.units import measure, unit
from engine.manager import match as manager
from engine.mswl import match as mswl

CASES = Path(__file__).parent.parent / "tests" / "cases"


def within_limit(name: str, work: Callable[[], object], matches: int, limit: float) -> bool:
    cost = measure(work)
    units, wall_ms = cost.units / matches, cost.wall_seconds / matches * 1000
    verdict = "ok" if units <= limit else "OVER"
    print(f"{name:<22} {units:6.3f} units {wall_ms:7.3f} ms a match   limit {limit:<4} {verdict}")
    return units <= limit


def main() -> int:
    cup_tie = TypeAdapter(mswl.Match).validate_json((CASES / "mswl-hard-cup-tie.json").read_bytes())
    typical = TypeAdapter(manager.Match).validate_json(
        (CASES / "manager-typical.json").read_bytes()
    )
    print(f"One unit is {unit() * 1000:.3f} ms of CPU time.")
    results = [
        within_limit("MSWL odds", lambda: mswl.odds(cup_tie, 10_000, 1), 10_000, 0.15),
        within_limit("Manager odds", lambda: manager.odds(typical, 2_000, 1), 2_000, 1.5),
        within_limit(
            "Manager full report",
            lambda: [manager.play_match(typical, seed) for seed in range(200)],
            200,
            5,
        ),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
