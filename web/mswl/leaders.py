"""MSWL United's leader boards."""

from collections.abc import Sequence

from leagues.documents import Data
from matches.leaders.boards import CLEAN_SHEETS, CONCEDED, DISCIPLINE, GOALS, IN_GOAL, SAVES, Board
from matches.leaders.contestants import Contestant


def boards(_settings: Data, _everyone: Sequence[Contestant]) -> list[Board]:
    keeping = Board(
        "keeping",
        "Keeping",
        (IN_GOAL, SAVES, CONCEDED, CLEAN_SHEETS),
        lambda f: f.matches_in_goal,
        "Ranked by clean sheets (CS).",
    )
    return [GOALS, keeping, DISCIPLINE]
