"""Rough estimates of what players will be worth, and of where a roster is weak."""

from math import fsum

from engine.manager.clubs import Club, Player
from engine.manager.match.terms import QUALIFIED, Position

# How many players in each position get regular matches, when tired players are rested.
REGULARS: dict[Position, int] = {"GK": 2, "SW": 2, "DF": 4, "MF": 4, "WG": 2, "FW": 3}

# For each age, how many seasons of use one level of SL gives, allowing for aging.
_SEASONS = (5.5, 5.0, 4.5, 4.0, 3.5, 3.0, 2.6, 2.2, 1.7, 1.0)
SEASONED_YOUTH = 10


def seasons_of_use(player: Player) -> float:
    return _SEASONS[min(player.age, len(_SEASONS) - 1)]


def promise(player: Player) -> float:
    """Roughly the level that the player will have over the next few seasons."""
    level = max(player.skill, SEASONED_YOUTH) if player.is_youth else player.skill
    return level * min(seasons_of_use(player) / 4, 1.1)


def regulars(club: Club, position: Position) -> list[float]:
    """The `promise` of the club's best players in a position, best first. A gap counts as 0."""
    levels = [promise(p) for p in club.players if position in QUALIFIED[p.position]]
    return sorted(levels + [0] * REGULARS[position], reverse=True)[: REGULARS[position]]


def neediest_position(club: Club) -> Position:
    def strength(position: Position) -> float:
        levels = regulars(club, position)
        return levels[-1] + fsum(levels) / len(levels)

    return min(REGULARS, key=strength)
