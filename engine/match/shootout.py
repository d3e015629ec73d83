"""The order of a penalty shootout, which is the same in both rule sets."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from engine.match.reports import End


class Kick(NamedTuple):
    side: End
    turn: int  # How many kicks his side had taken before this one.
    scored: bool


@dataclass(frozen=True, slots=True)
class Shootout:
    home: int
    away: int
    kicks: list[Kick]


def shootout(scores: Callable[[End, int], bool], kicks_each: int) -> Shootout:
    """The sides kick in turn, the home side first, until one side can't be caught.

    `scores(side, turn)` takes one kick. After `kicks_each` kicks, it is sudden death.
    """
    goals: dict[End, int] = {"home": 0, "away": 0}
    kicks: list[Kick] = []
    turns = count()
    while True:
        turn = next(turns)
        left = dict.fromkeys(goals, max(kicks_each - turn, 1))
        for side in goals:
            scored = scores(side, turn)
            kicks.append(Kick(side, turn, scored))
            goals[side] += scored
            left[side] -= 1
            lead = goals["home"] - goals["away"]
            if lead > left["away"] or -lead > left["home"]:
                return Shootout(goals["home"], goals["away"], kicks)
