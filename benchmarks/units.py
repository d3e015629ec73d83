"""A measure of CPU time that carries from one machine to another."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple

CALLS = 10_000


class Cost(NamedTuple):
    units: float
    wall_seconds: float


def unit() -> float:
    """The CPU seconds that 10,000 calls of `random()` take in a Python loop, here and now."""
    random, loops = Random(0).random, 100
    start = process_time()
    for _ in range(loops):
        for _ in range(CALLS):
            random()
    return (process_time() - start) / loops


def measure(work: Callable[[], object], repeats: int = 5) -> Cost:
    """The median cost of `work`. The unit is taken afresh each time, since a CPU's speed drifts."""
    units, walls = [], []
    for _ in range(repeats):
        one = unit()
        cpu, wall = process_time(), perf_counter()
        work()
        units.append((process_time() - cpu) / one)
        walls.append(perf_counter() - wall)
    return Cost(median(units), median(walls))
