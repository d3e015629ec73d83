"""A measure of CPU time that carries from one machine to another."""

from collections.abc import Callable, Iterable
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
    random, loops = Random(0).random, 50
    start = process_time()
    for _ in range(loops):
        for _ in range(CALLS):
            random()
    return (process_time() - start) / loops


def measure(work: Callable[[], object], repeats: int = 5) -> Cost:
    return middle([measure_once(work) for _ in range(repeats)])


def measure_once(work: Callable[[], object]) -> Cost:
    """The unit is taken afresh each time, since a CPU's speed drifts."""
    one = unit()
    cpu, wall = process_time(), perf_counter()
    work()
    return Cost((process_time() - cpu) / one, perf_counter() - wall)


def middle(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))
