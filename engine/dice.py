"""Seeded random numbers. Each match, draw and auction has its own stream of them."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")
Key = str | int


def derive(seed: Key, *key: Key) -> int:
    """A seed for one named purpose, short enough to type after `farpost match --seed`."""
    digest = sha256("/".join(map(str, (seed, *key))).encode()).digest()
    return int.from_bytes(digest[:6], "big")


class Dice:
    """Uses only `Random.random`, because Python may change what the other methods return."""

    __slots__ = ("random",)

    def __init__(self, seed: Key, *key: Key) -> None:
        self.random = Random(derive(seed, *key)).random

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def weighted(self, options: Sequence[T], weights: Iterable[float]) -> T:
        """One option, in proportion to its weight. At least one weight must be above 0."""
        bounds = list(accumulate(weights))
        return options[bisect_right(bounds, self.random() * bounds[-1])]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())
