"""One figure for each side, drawn as a pair of bars."""

from typing import NamedTuple

from engine.match.reports import Report


class Versus(NamedTuple):
    label: str
    home: float
    away: float
    unit: str = ""

    @property
    def home_share(self) -> str:
        """As a percentage of the two together."""
        total = self.home + self.away
        return f"{100 * self.home / total if total else 0:.1f}"


def compared(report: Report, labels: dict[str, str]) -> list[Versus]:
    """`labels` names the fields of a side's report to compare. Nil against nil is left out."""
    rows = (
        Versus(label, getattr(report.home, field), getattr(report.away, field))
        for field, label in labels.items()
    )
    return [row for row in rows if row.home or row.away]


SHOOTING = {"shots": "Shots", "on_target": "On target", "penalties": "Penalties"}
DISCIPLINE = {"yellow": "Yellow cards", "red": "Red cards", "injuries": "Injuries"}
