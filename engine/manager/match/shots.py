"""The chance of a shot, and the chance of each outcome of a shot."""

from engine.manager.match.settings import MatchSettings
from engine.manager.match.terms import Position


def shot_chance(offence: float, gp: float, defence: float, settings: MatchSettings) -> float:
    """The chance of a shot in one minute against the opposing GP and DEF, before Table 26."""
    if offence <= gp:
        return 0.0
    pressure: float = ((offence - gp) / max(defence, 1)) ** settings.shot_exponent
    return min(1.0, settings.shot_chance * pressure)


def lead_factor(lead: int, settings: MatchSettings) -> float:
    """Table 26: the share of its shot chance that a side keeps with this lead."""
    table = settings.shot_chance_by_lead
    return table[min(max(lead, 0), len(table) - 1)] / 100


def offside_chance(position: Position, against_sweeper: bool, settings: MatchSettings) -> float:
    """The chance that the shooter is offside (Table 30)."""
    table = settings.offside_against_sweeper if against_sweeper else settings.offside
    return table[position] / 100


def on_target_chance(position: Position, shooting: int, settings: MatchSettings) -> float:
    """The chance that a shot is on target (Table 31)."""
    return (settings.on_target[position] + settings.on_target_per_level * shooting) / 100


def save_chance(keeper: int, shooting: int, settings: MatchSettings) -> float:
    percentage = settings.save + settings.save_per_level * (keeper - shooting)
    return min(max(percentage, settings.least_save), settings.most_save) / 100


def goal_chance(
    position: Position, shooting: int, against_sweeper: bool, keeper: int, settings: MatchSettings
) -> float:
    """The chance that this player's shot is onside, on target and not saved."""
    onside = 1 - offside_chance(position, against_sweeper, settings)
    on_target = min(on_target_chance(position, shooting, settings), 1)
    return onside * on_target * (1 - save_chance(keeper, shooting, settings))


def penalty_on_target_chance(shooting: int, settings: MatchSettings) -> float:
    return (settings.penalty_on_target + settings.on_target_per_level * shooting) / 100


def penalty_save_chance(keeper: int, shooting: int, settings: MatchSettings) -> float:
    return save_chance(keeper, shooting, settings) * settings.penalty_save / 100
