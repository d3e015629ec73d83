"""Own goals, an optional rule. A crowded defence and midfield make them more likely."""

from engine.dice import Dice
from engine.mswl.match.sheet import Side

MAX_CHANCE = 5  # The highest percentage, for each player and each attack.
RISKY_AREAS = ("Df", "Mf")


def at_risk(side: Side) -> list[int]:
    """The players who may score an own goal, by their places on the team sheet."""
    return [n for n, player in enumerate(side.players) if player.plays in RISKY_AREAS]


def chance_per_attack(side: Side, percent: float) -> float:
    return len(at_risk(side)) * percent / 100


def roll_own_goals(side: Side, attacks: int, percent: float, dice: Dice) -> list[int]:
    """Who scores each own goal, when the side faces this many attacks.

    Without the rule, this rolls no dice, so the rest of the match is unchanged.
    """
    if not percent:
        return []
    chance = chance_per_attack(side, percent)
    return [dice.pick(at_risk(side)) for _ in range(attacks) if dice.random() < chance]
