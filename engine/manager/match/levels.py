"""A player's levels: out of position, with aggression, when marked, and his ShootingSL."""

from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import MatchPlayer
from engine.manager.match.terms import QUALIFIED, Aggression, Position


def starting_position(player: MatchPlayer) -> Position:
    return player.plays or QUALIFIED[player.position][0]


def in_position(player: MatchPlayer, position: Position) -> bool:
    return position in QUALIFIED[player.position]


def is_youth_keeper(player: MatchPlayer) -> bool:
    return player.age == 0 and player.position == "GK"


def may_play(player: MatchPlayer, position: Position) -> bool:
    return position == "GK" or not is_youth_keeper(player)


def base_level(player: MatchPlayer, position: Position, settings: MatchSettings) -> int:
    """The player's SL in that position, before aggression (Table 20)."""
    if player.age == 0 and not in_position(player, position):
        return player.skill * settings.youth_out_of_position // 100
    return player.skill * settings.out_of_position[player.position][position] // 100


def effective_level(base: int, aggression: Aggression, settings: MatchSettings) -> int:
    """The player's Effective SL at this aggression (Table 21)."""
    return base * settings.aggression[aggression] // 100


def marked_level(
    effective: int, aggression: Aggression, markers: int, settings: MatchSettings
) -> int:
    """The MarkingSL of a marked player. `markers` is the total Effective SL of his markers."""
    return max(effective - markers, effective * settings.marked_keeps[aggression] // 100)


def shooting_level(player: MatchPlayer, settings: MatchSettings) -> int:
    """The player's ShootingSL (Table 22)."""
    if player.ability == "shooting-specialist":
        return player.skill * settings.specialist_shooting // 100
    return player.skill * settings.shooting[player.position] // 100
