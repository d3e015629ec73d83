"""One line of the table that `make bench` prints."""

from typing import NamedTuple

from benchmarks.units import Cost


class Row(NamedTuple):
    work: str
    measured: str
    wall: str = ""
    limit: str = ""
    holds: bool | None = None  # None if the figure is only reported.

    def __str__(self) -> str:
        verdict = {True: "holds", False: "MISSED", None: ""}[self.holds]
        return f"{self.work:<46} {self.measured:<40} {self.wall:>16}  {self.limit:<22} {verdict}"


def wall(*seconds: float) -> str:
    if max(seconds) >= 1:
        return " / ".join(f"{each:.1f}" for each in seconds) + " s"
    return " / ".join(f"{each * 1000:.3g}" for each in seconds) + " ms"


def ratio_row(work: str, cost: Cost, base: Cost, limit: float) -> Row:
    ratio = cost.units / base.units
    measured = f"{ratio:.2f} times ({cost.units:,.0f} / {base.units:,.0f} units)"
    walls = wall(cost.wall_seconds, base.wall_seconds)
    return Row(work, measured, walls, f"{limit} times", ratio <= limit)
