"""One figure for each side, drawn as a pair of bars."""

from typing import NamedTuple

from engine.match.reports import BaseReport


class Versus(NamedTuple):
    label: str
    home: float
    away: float
    unit: str = ""

    @property
    def home_share(self) -> str:
        """The home side's figure as a percentage of both sides' total."""
        total = self.home + self.away
        return f"{100 * self.home / total if total else 0:.1f}"


def compared(report: BaseReport, labels: dict[str, str]) -> list[Versus]:
    """`labels` names the fields of a side's report to compare. A row of two zeros is left out."""
    rows = (
        Versus(label, getattr(report.home, field), getattr(report.away, field))
        for field, label in labels.items()
    )
    return [row for row in rows if row.home or row.away]


def shooting(report: BaseReport) -> list[Versus]:
    """A penalty is not one of a side's shots, so goals from penalties have their own row."""
    rows = [
        Versus("Shots in open play", report.home.shots, report.away.shots),
        *compared(report, {"on_target": "On target"}),
    ]
    if taken := compared(report, {"penalties": "Penalties taken"}):
        rows += [*taken, Versus("Penalties scored", *penalty_goals(report))]
    return rows


def penalty_goals(report: BaseReport) -> tuple[int, int]:
    """How many penalties the home side and the away side scored."""
    ends = [each.side for each in report.incidents if each.kind == "penalty-goal"]
    return ends.count("home"), ends.count("away")


DISCIPLINE = {"yellow": "Yellow cards", "red": "Red cards", "injuries": "Injuries"}
