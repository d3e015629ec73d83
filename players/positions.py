"""Players' positions, which each rule set names in its own way."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from engine.rulebooks import RULEBOOKS

IN_GOAL = [rulebook.POSITIONS[0] for rulebook in RULEBOOKS.values()]


class SquadMember(Protocol):
    """A player, either from the database or from the engine."""

    @property
    def position(self) -> str: ...

    @property
    def skill(self) -> int: ...


MemberT = TypeVar("MemberT", bound=SquadMember)


def in_squad_order(rules: str, people: Iterable[MemberT]) -> list[MemberT]:
    """Sort by position from the goal forwards, with the best first. Backroom boys come last."""
    ranks = {position: rank for rank, position in enumerate(RULEBOOKS[rules].POSITIONS)}
    return sorted(people, key=lambda each: (ranks.get(each.position, len(ranks)), -each.skill))
