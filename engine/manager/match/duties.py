"""Who marked whom in a match, and who was not at normal aggression. A report omits both."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.dice import Dice
from engine.manager.match.lineup import AWAY, HOME, Lineup
from engine.manager.match.play import MatchRun, Tie
from engine.manager.match.sheet import Match
from engine.manager.match.tactics import marking
from engine.manager.match.terms import Aggression

DutyKind = Aggression | Literal["marking", "exhausted"]


@dataclass(kw_only=True)
class Duty:
    player: str
    kind: DutyKind
    man: str  # The player whom he marked, or "".
    first: int  # The first and last minutes of the duty, both included.
    last: int


def duties(match: Match, seed: int) -> tuple[list[Duty], list[Duty]]:
    """The home side's duties and the away side's. The match is played again to find them."""
    run = MatchRun(Tie(match), Dice(seed, "match"))
    return _of_side(run, HOME), _of_side(run, AWAY)


def _of_side(run: MatchRun, end: int) -> list[Duty]:
    found: list[Duty] = []
    latest: dict[tuple[str, DutyKind, str], Duty] = {}
    for first, last, phase, _ in run.spells:
        for key in _in_force(phase.lineups[end], phase.lineups[1 - end]):
            if key in latest and latest[key].last == first - 1:
                latest[key].last = last
            else:
                player, kind, man = key
                latest[key] = Duty(player=player, kind=kind, man=man, first=first, last=last)
                found.append(latest[key])
    return found


def _in_force(lineup: Lineup, opposing: Lineup) -> Iterator[tuple[str, DutyKind, str]]:
    for marker, man in marking(lineup, opposing).items():
        yield marker.name, "marking", man.name
    for role in lineup.roles:
        if role.exhausted:
            yield role.name, "exhausted", ""
        elif role.aggression != "n":
            yield role.name, role.aggression, ""
