"""The events of one run of a match. The report and the odds are both made from them."""

from typing import Literal, NamedTuple

from engine.manager.match.changes import Outcome
from engine.manager.match.lineup import Role
from engine.manager.match.phase import Phase
from engine.manager.match.terms import Tactic

Kick = Literal["goal", "save", "miss"]
PenaltyKind = Literal["penalty-goal", "penalty-save", "penalty-miss"]
CardKind = Literal["yellow", "second-yellow", "red"]
InjuryKind = Literal["injury", "exhaustion"]
# A "foul" is one that concedes a penalty.
Kind = Literal[Kick, "offside", "foul", PenaltyKind, CardKind, InjuryKind]

# The minute, what happened, and to whom. A plain tuple is several times cheaper than a named one.
Action = tuple[int, Kind, Role]


class Reshuffled(NamedTuple):
    minute: int
    outcome: Outcome


class NewTactic(NamedTuple):
    minute: int
    end: int
    tactic: Tactic


Event = Action | Reshuffled | NewTactic

# A stretch of play with no change: first minute, last minute, phase and the home side's lead.
Spell = tuple[int, int, Phase, int]
