"""The Manager's positions, aggressions, tactics and abilities, with their names."""

from typing import Literal, get_args

Position = Literal["GK", "SW", "DF", "MF", "WG", "FW"]
RosterPosition = Literal["GK", "SW", "SD", "DF", "DM", "MF", "MA", "WG", "FW", "UT"]
Aggression = Literal["p", "n", "a", "d"]
Tactic = Literal["S", "O", "C", "N", "L", "E", "B", "P"]
Ability = Literal[
    "swansong",
    "athletic",
    "playmaker",
    "anchorman",
    "wingback",
    "chaser",
    "passer",
    "big-match-player",
    "shooting-specialist",
    "leader",
]

POSITIONS: tuple[Position, ...] = get_args(Position)
ROSTER_POSITIONS: tuple[RosterPosition, ...] = get_args(RosterPosition)
ABILITIES: tuple[Ability, ...] = get_args(Ability)

# The match positions in which each kind of player is not out of position.
QUALIFIED: dict[RosterPosition, tuple[Position, ...]] = {
    "GK": ("GK",),
    "SW": ("SW",),
    "SD": ("SW", "DF"),
    "DF": ("DF",),
    "DM": ("DF", "MF"),
    "MF": ("MF",),
    "MA": ("MF", "FW"),
    "WG": ("WG",),
    "FW": ("FW",),
    "UT": ("DF", "MF", "FW"),
}
POSITION_NAMES: dict[Position, str] = {
    "GK": "goalkeeper",
    "SW": "sweeper",
    "DF": "defender",
    "MF": "midfielder",
    "WG": "winger",
    "FW": "forward",
}
AGGRESSION_NAMES: dict[Aggression, str] = {
    "p": "passive",
    "n": "normal",
    "a": "aggressive",
    "d": "dirty",
}
ABILITY_NAMES: dict[Ability, str] = {
    "swansong": "Swansong",
    "athletic": "Athletic",
    "playmaker": "Playmaker",
    "anchorman": "Anchorman",
    "wingback": "Wingback",
    "chaser": "Chaser",
    "passer": "Passer",
    "big-match-player": "Big Match Player",
    "shooting-specialist": "Shooting Specialist",
    "leader": "Leader",
}
TACTIC_NAMES: dict[Tactic, str] = {
    "S": "Stall",
    "O": "Opportunistic",
    "C": "Counterattack",
    "N": "Normal",
    "L": "Longball",
    "E": "Early Cross",
    "B": "Ball Control",
    "P": "Press",
}
