"""Every number and table of an MSWL match. The defaults are the rulebook's."""

from dataclasses import dataclass, field

from engine.mswl.match.areas import Area
from engine.strict import Strict


def _out_of_position() -> dict[Area, dict[Area, int]]:
    return {
        "Gk": {"Gk": 0},
        "Sw": {"Sw": 0, "Df": -2, "Mf": -4, "Fw": -5},
        "Df": {"Sw": -2, "Df": 0, "Mf": -2, "Fw": -4},
        "Mf": {"Sw": -4, "Df": -2, "Mf": 0, "Fw": -2},
        "Fw": {"Sw": -5, "Df": -4, "Mf": -2, "Fw": 0},
    }


@dataclass(frozen=True, kw_only=True)
class MatchSettings(Strict):
    """Chances are percentages, as the rulebook prints them."""

    # Team selection
    players: int = 11
    min_per_outfield_area: int = 2
    min_skill: int = 2
    max_skill: int = 17
    # Fitness is judged when a session starts, so a fourth match may be played at -3.
    min_fitness: int = -3
    max_fitness: int = 2
    # By type, then by area. A player in an area that isn't listed has a level of 0 (Note 1).
    out_of_position: dict[Area, dict[Area, int]] = field(default_factory=_out_of_position)
    three_times_rule: int = 3

    # Adjustments to levels
    home_levels: int = 7
    groundsman_levels: int = 9
    draw_levels: int = 7
    max_gpp: int = 10
    max_gpp_per_area: int = 9
    max_hardness: int = 10
    max_hardness_per_area: int = 9
    max_keeper_levels: int = 5  # From all sources together, as is the next.
    max_sweeper_levels: int = 5

    # Attacks: how many levels of advantage earn one, and what the tactics do to them
    levels_per_forward_attack: int = 1
    levels_per_midfield_attack: int = 2
    levels_per_defence_attack: int = 5
    levels_per_defence_attack_with_sweeper: int = 3
    trap_forward_divisor: int = 2
    trap_midfield_multiplier: int = 2
    draw_attack_divisor: int = 2

    # Shots
    sweeper_base: float = 30
    sweeper_per_level: float = 2
    off_target_base: float = 35
    off_target_rises_at_goals: int = 2
    off_target_per_goal: float = 5
    off_target_max: float = 75
    save_base: float = 40
    save_per_level: float = 2.25

    # Cards: factor x (base + per_hardness x H)
    card_base: float = 3
    card_per_hardness: float = 1.5
    booking_factor: float = 1.5
    sending_off_factor: float = 0.25
    skill_divisor: int = 2  # For a player who is sent off or injured.

    # Injuries
    injury_base: float = 2.5
    injury_per_own_hardness: float = 0.25
    injury_per_opposing_hardness: float = 0.75
    keeper_injury_factor: float = 0.5
    # Each row is the highest roll of its band and the fitness that it costs.
    injury_table: tuple[tuple[int, int], ...] = (
        (30, 0),
        (45, 1),
        (60, 2),
        (70, 3),
        (80, 4),
        (90, 5),
        (100, 6),
    )
    physio_relief: int = 1

    # Penalties
    penalty_per_hardness: float = 10
    penalty_without_hardness: float = 5
    penalty_base: float = 50
    penalty_per_taker_skill: float = 4
    penalty_per_keeper_skill: float = 2
    penalty_max: float = 95

    # Deciders
    extra_time_divisor: int = 3
    shootout_kicks: int = 5
