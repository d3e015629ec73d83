"""How a leader board ranks players, and the parts that the rule sets' boards are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from matches.figures import Figures
from matches.leaders.contestants import Contestant


class Column(NamedTuple):
    short: str
    name: str
    value: Callable[[Figures], float | None]
    decimals: int = 0

    def text(self, figures: Figures) -> str:
        return f"{self.value(figures):,.{self.decimals}f}"


@dataclass(frozen=True)
class Board:
    key: str
    title: str
    columns: Sequence[Column]  # The last is the one that players are ranked by.
    qualifies: Callable[[Figures], object]
    note: str = ""

    def score(self, figures: Figures) -> float:
        return self.columns[-1].value(figures) or 0

    def ranking(self, everyone: Iterable[Contestant]) -> list[tuple[int, Contestant]]:
        """Players with equal scores share a place. The one with fewer minutes is listed first."""
        scores = [(self.score(c.figures), c) for c in everyone if self.qualifies(c.figures)]
        scores.sort(key=lambda each: (-each[0], each[1].figures.minutes, *_who(each[1])))
        places: dict[float, int] = {}
        return [(places.setdefault(score, n), c) for n, (score, c) in enumerate(scores, 1)]


def _who(contestant: Contestant) -> tuple[bool, int | str]:
    """A sort key that never compares an id with a name."""
    return isinstance(contestant.player, str), contestant.player


MATCHES = Column("Apps", "Appearances", lambda f: f.matches)
IN_GOAL = Column("Apps", "Appearances in goal", lambda f: f.matches_in_goal)
SAVES = Column("Sv", "Saves", lambda f: f.saves)
CONCEDED = Column("GA", "Goals against", lambda f: f.conceded)
CLEAN_SHEETS = Column("CS", "Clean sheets", lambda f: f.clean_sheets)

GOALS = Board(
    "goals", "Goals", (MATCHES, Column("Goals", "", lambda f: f.goals)), lambda f: f.goals
)
ASSISTS = Board(
    "assists", "Assists", (MATCHES, Column("Assists", "", lambda f: f.assists)), lambda f: f.assists
)
DISCIPLINE = Board(
    "discipline",
    "Discipline",
    (
        Column("YC", "Yellow cards", lambda f: f.yellow),
        Column("RC", "Red cards", lambda f: f.red),
        Column("Cards", "", lambda f: f.yellow + f.red),
    ),
    lambda f: f.yellow + f.red,
)
