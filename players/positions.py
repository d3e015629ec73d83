"""Each rule set's kinds of player, in the order of a squad list."""

from collections.abc import Sequence

from engine.manager.match.terms import ROSTER_POSITIONS
from engine.mswl.match import AREAS

POSITIONS: dict[str, Sequence[str]] = {"mswl": AREAS, "manager": ROSTER_POSITIONS}
IN_GOAL = [positions[0] for positions in POSITIONS.values()]
