"""Each rule set's kinds of player, in the order of a squad list."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.manager.match.terms import ROSTER_POSITIONS
from engine.mswl.match import AREAS

POSITIONS: dict[str, Sequence[str]] = {"mswl": AREAS, "manager": ROSTER_POSITIONS}
IN_GOAL = [positions[0] for positions in POSITIONS.values()]


def in_squad_order(rules: str, people: Iterable[Any]) -> list[Any]:
    """From the goal forwards, the best first, and then backroom boys."""
    ranks = {position: rank for rank, position in enumerate(POSITIONS[rules])}
    return sorted(people, key=lambda each: (ranks.get(each.position, len(ranks)), -each.skill))
