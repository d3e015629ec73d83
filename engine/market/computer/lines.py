"""A squad's players of one position, and what each adds to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import mul
from typing import Literal

Levels = tuple[int, ...]  # One for this season, and one for each of the next four.
Unit = Literal["defence", "midfield", "attack"]

SEASONS = 5


@dataclass(frozen=True, eq=False)
class Line:
    """The players of one position."""

    name: str  # In the plural, for a sentence.
    unit: Unit
    weights: tuple[int, ...]  # What a level counts for in its best player, its second, and so on.
    fewest: int  # The seniors that a club never goes below.


class Depth:
    """One squad's line, ranked again for each season. `seasons` says what each season counts."""

    def __init__(self, line: Line, players: Iterable[Levels]) -> None:
        self._weights = line.weights
        by_season = list(zip(*players, strict=True)) or [()] * SEASONS
        self._ranked = [sorted(levels, reverse=True) for levels in by_season]
        self._totals = [sum(map(mul, line.weights, levels)) for levels in self._ranked]

    def gain(self, player: Levels, seasons: Sequence[int]) -> int:
        """What a newcomer adds. He pushes the weaker players down a place."""
        gain = 0
        for level, weight, ranked, total in zip(
            player, seasons, self._ranked, self._totals, strict=True
        ):
            if level and weight:
                joined = sorted([*ranked, level], reverse=True)
                gain += weight * (sum(map(mul, self._weights, joined)) - total)
        return gain

    def loss(self, player: Levels, seasons: Sequence[int]) -> int:
        """What one of its own players adds."""
        loss = 0
        for level, weight, ranked, total in zip(
            player, seasons, self._ranked, self._totals, strict=True
        ):
            if level and weight:
                rest = ranked.copy()
                rest.remove(level)
                loss += weight * (total - sum(map(mul, self._weights, rest)))
        return loss
