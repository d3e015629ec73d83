"""Line charts. This module computes the positions, and `{% line_chart chart %}` draws them.

Positions are percentages of the plot, so a chart fills any width without stretching its text.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from math import ceil, floor
from typing import NamedTuple

MAX_X_LABELS, MAX_Y_STEPS, MAX_RANKS, COLOURS = 7, 5, 12, 12


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[tuple[float, float]]  # In order of x.
    bold: bool = False


@dataclass(frozen=True)
class Mark:
    """A moment flagged above the plot, in the colour of one series."""

    x: float
    symbol: str
    title: str
    series: int = 0


class Tick(NamedTuple):
    at: str
    label: str


class Line(NamedTuple):
    name: str
    colour: int
    bold: bool
    points: str
    last_x: str
    last_y: str


@dataclass(frozen=True, kw_only=True)
class LineChart:
    title: str  # What a screen reader says in the picture's place.
    series: Sequence[Series]
    x_labels: Mapping[int, str] = field(default_factory=dict)  # Thinned out to fit a phone.
    unit: str = ""  # Follows each figure on the y axis.
    from_zero: bool = False
    steps: bool = False  # Each value holds until the next.
    ranks: bool = False  # First place is at the top, and each line is named at its end.
    marks: Sequence[Mark] = ()

    @cached_property
    def lines(self) -> list[Line]:
        return [self._line(n, each) for n, each in enumerate(self.series) if each.points]

    @property
    def x_ticks(self) -> list[Tick]:
        labels = list(self.x_labels.items())
        every = ceil(len(labels) / MAX_X_LABELS) or 1
        return [Tick(self._x(x), label) for x, label in labels[::every]]

    @property
    def y_ticks(self) -> list[Tick]:
        return [Tick(self._y(y), f"{y:,}{self.unit}") for y in self._y_axis]

    @property
    def placed_marks(self) -> list[tuple[str, Mark]]:
        return [(self._x(mark.x), mark) for mark in self.marks]

    @cached_property
    def _x_ends(self) -> tuple[float, float]:
        xs = [*self.x_labels, *(x for each in self.series for x, _ in each.points)]
        return min(xs), max(xs)

    @cached_property
    def _y_axis(self) -> range:
        ys = [y for each in self.series for _, y in each.points]
        if self.ranks:
            last = max(ceil(max(ys)), 2)
            step = ceil(last / MAX_RANKS)
            return range(1, last + step, step)
        low, high = (min(0, *ys), max(0, *ys)) if self.from_zero else (min(ys), max(ys))
        round_steps = (figure * 10**power for power in count() for figure in (1, 2, 5))
        step = next(each for each in round_steps if each * MAX_Y_STEPS >= high - low)
        first = floor(low / step) * step
        return range(first, max(ceil(high / step) * step, first + step) + 1, step)

    def _x(self, x: float) -> str:
        low, high = self._x_ends
        return f"{100 * (x - low) / (high - low) if high > low else 50:.1f}"

    def _y(self, y: float) -> str:
        low, high = self._y_axis[0], self._y_axis[-1]
        share = 100 * (y - low) / (high - low)
        return f"{share if self.ranks else 100 - share:.1f}"

    def _line(self, index: int, series: Series) -> Line:
        corners: list[tuple[str, str]] = []
        for x, y in series.points:
            if self.steps and corners:
                corners.append((self._x(x), corners[-1][1]))
            corners.append((self._x(x), self._y(y)))
        points = " ".join(map(",".join, corners))
        return Line(series.name, index % COLOURS, series.bold, points, *corners[-1])
