"""Every number and table of a Manager match. The defaults are the rulebook's.

Whole numbers named for percentages are percentages; a chance is from 0 to 1, for one minute.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from engine.manager.match.terms import POSITIONS, Aggression, Position, RosterPosition, Tactic
from engine.strict import Strict

K = TypeVar("K")
V = TypeVar("V")


def _table(rows: dict[K, V]) -> Mapping[K, V]:
    return field(default_factory=rows.copy)


def _row(*percentages: int) -> Mapping[Position, int]:
    return dict(zip(POSITIONS, percentages, strict=True))


@dataclass(frozen=True)
class Formula(Strict):
    """A row of Table 24: what each line and OTF add to GP, DEF and OFF."""

    gp_sw: float
    gp_df: float
    def_sw: float
    def_df: float
    def_mf: float
    def_otf: float
    off_sw: float
    off_df: float
    off_mf: float
    off_wg: float
    off_fw: float
    off_otf: float


@dataclass(frozen=True)
class BalanceRule(Strict):
    """How many players these positions must have between them."""

    positions: tuple[Position, ...]
    least: int
    most: int


@dataclass(frozen=True)
class Injury(Strict):
    weight: int
    loss: int  # Expected EL loss.
    names: tuple[str, ...]
    exhaustion: bool = True  # Whether exhaustion can cause it.


@dataclass(frozen=True, kw_only=True)
class RatingPoints(Strict):
    """What each event adds to a player's match rating."""

    goal: float = 1.0
    penalty_goal: float = 0.7
    defender_goal: float = 0.3
    opening_goal: float = 0.1
    equaliser: float = 0.2
    winning_goal: float = 0.3
    late_goal: float = 0.1
    substitute_goal: float = 0.1
    brace: float = 0.2
    hat_trick: float = 0.5
    assist: float = 0.6
    chance_created: float = 0.15
    shot_on_target: float = 0.1
    shot_off_target: float = -0.1
    offside: float = -0.1
    penalty_won: float = 0.3
    penalty_missed: float = -0.7
    penalty_stopped: float = -0.5
    penalty_conceded: float = -0.6
    save: float = 0.35
    great_save: float = 0.15
    penalty_save: float = 1.0
    goal_conceded: float = -0.35
    penalty_goal_conceded: float = -0.1
    defence_breached: float = -0.1
    beaten_for_goal: float = -0.2
    key_tackle: float = 0.25
    dispossessed: float = -0.05
    offside_won: float = 0.1
    shot_hurried: float = 0.1
    marked_man_scored: float = -0.3
    marked_man_kept_quiet: float = 0.3
    keeper_clean_sheet: float = 0.7
    defender_clean_sheet: float = 0.5
    midfielder_clean_sheet: float = 0.15
    forward_without_a_shot: float = -0.2
    yellow: float = -0.4
    second_yellow: float = -1.1
    red: float = -1.5
    exhausted: float = -0.2
    emergency_keeper: float = 0.2
    win: float = 0.3
    big_win: float = 0.2
    defeat: float = -0.2
    heavy_defeat: float = -0.3


@dataclass(frozen=True, kw_only=True)
class MatchSettings(Strict):
    minutes: int = 90

    # Orders.
    starters: int = 11
    bench: int = 5
    substitutions: int = 3
    team_conditionals: int = 5
    player_conditionals: int = 10
    comments: int = 3
    marks: int = 2
    most_otf: int = 10
    least_home_bonus: int = 8
    most_home_bonus: int = 13
    balance: tuple[BalanceRule, ...] = (
        BalanceRule(("GK",), 1, 1),
        BalanceRule(("SW",), 0, 1),
        BalanceRule(("DF",), 2, 5),
        BalanceRule(("SW", "DF"), 0, 6),
        BalanceRule(("MF",), 2, 5),
        BalanceRule(("WG",), 0, 2),
        BalanceRule(("FW",), 1, 11),
        BalanceRule(("WG", "FW"), 0, 4),
    )
    fewest_players: int = 7
    forfeit_goals: int = 3

    # Levels: Tables 20 to 23.
    out_of_position: Mapping[RosterPosition, Mapping[Position, int]] = _table(
        {
            "GK": _row(100, 50, 30, 10, 0, 0),
            "SW": _row(50, 100, 80, 60, 40, 40),
            "SD": _row(50, 100, 100, 80, 60, 60),
            "DF": _row(30, 80, 100, 80, 60, 60),
            "DM": _row(30, 80, 100, 100, 80, 80),
            "MF": _row(10, 60, 80, 100, 80, 80),
            "MA": _row(10, 60, 80, 100, 80, 100),
            "WG": _row(0, 40, 60, 80, 100, 80),
            "FW": _row(0, 40, 60, 80, 80, 100),
            "UT": _row(30, 80, 100, 100, 80, 100),
        }
    )
    youth_out_of_position: int = 25
    aggression: Mapping[Aggression, int] = _table({"p": 75, "n": 100, "a": 125, "d": 125})
    marked_keeps: Mapping[Aggression, int] = _table({"p": 25, "n": 25, "a": 50, "d": 25})
    shooting: Mapping[RosterPosition, int] = _table(
        {
            "GK": 45,
            "SW": 70,
            "SD": 80,
            "DF": 80,
            "DM": 90,
            "MF": 90,
            "MA": 100,
            "WG": 90,
            "FW": 100,
            "UT": 100,
        }
    )
    # In hundredths of a point of EL a minute.
    endurance_cost: Mapping[Aggression, int] = _table({"p": 55, "n": 66, "a": 77, "d": 77})
    line_ratio: int = 2

    # Tactics: Table 24 and its combinations.
    formulas: Mapping[Tactic, Formula] = _table(
        {
            "S": Formula(1, 0.5, 1, 1, 1, 2, 0, 0, 0.25, 1.25, 1, 0),
            "O": Formula(0.75, 0.5, 1, 1, 0.75, 1.5, 0.25, 0.25, 0.5, 1.25, 1, 0),
            "C": Formula(0.75, 0.25, 1, 1, 0.5, 1, 0.25, 0.25, 0.5, 1.25, 1, 1),
            "N": Formula(1, 0.5, 1, 1, 0.5, 1, 0, 0.25, 0.75, 1.25, 1, 1),
            "L": Formula(1, 0.5, 1, 1, 0.5, 0, 0, 0.25, 0.5, 1.25, 1.25, 0),
            "E": Formula(1, 0.5, 1, 1, 0.5, 0, 0, 0.25, 0.5, 1.6, 1, 0),
            "B": Formula(0.75, 0.25, 1, 0.75, 0.75, 0.5, 0, 0.25, 0.75, 1.25, 1, 1.5),
            "P": Formula(0.75, 0.25, 1, 0.75, 0.25, 0, 0, 0.5, 1, 1.25, 1, 2),
        }
    )
    no_sweeper_gp: float = 1.2
    no_sweeper_df_off: float = 0.05
    keeper_gp: Mapping[Aggression, int] = _table({"p": -25, "n": 0, "a": 25, "d": 25})
    winger_off_per_attacker: float = 0.05
    sweeper_def_against_long_balls: float = 0.5
    breakaway_df_off: float = 0.25  # Opportunistic or Counterattack v Press or Ball Control.
    press_df_shift: float = 0.25  # Press v Stall, from DEF to OFF.
    long_ball_df_off: float = 0.25  # Longball or Early Cross v Opportunistic or Counterattack.
    ball_control_otf: int = 5
    ball_control_divisor: int = 4
    counterattack: Mapping[Tactic, int] = _table(
        {"S": -40, "O": -20, "C": 20, "N": 20, "L": 0, "E": 0, "B": 20, "P": 40}
    )
    morale_levels: int = 10

    # Abilities.
    playmaker_off: int = 3
    anchorman_def: int = 4
    wingback_off: int = 3
    chaser_def: int = 2
    passer_otf: int = 1
    big_match_bonus: int = 2
    specialist_shooting: int = 100

    # Rivals, when one side has declared the rivalry and when both have.
    rival_factor: tuple[float, float] = (1.15, 1.30)
    rival_morale: tuple[float, float] = (0.05, 0.10)

    # Shots: Tables 26, 30 and 31.
    shot_chance: float = 7 / 90
    shot_exponent: float = 1.5
    # By lead, from level upwards. The last holds for any greater lead.
    shot_chance_by_lead: tuple[int, ...] = (100, 100, 100, 100, 50, 25, 15, 10, 5, 1, 0)
    offside: Mapping[Position, int] = _table({"SW": 1, "DF": 1, "MF": 5, "WG": 12, "FW": 19})
    offside_against_sweeper: Mapping[Position, int] = _table(
        {"SW": 0, "DF": 0, "MF": 0, "WG": 0, "FW": 5}
    )
    on_target: Mapping[Position, int] = _table({"SW": 5, "DF": 5, "MF": 15, "WG": 20, "FW": 25})
    on_target_per_level: int = 3
    save: int = 60
    save_per_level: int = 2
    least_save: int = 10
    most_save: int = 90
    penalty_on_target: int = 50
    penalty_save: int = 50  # The share of the save chance that a keeper keeps at a penalty.
    shootout_kicks: int = 5

    # Injuries.
    injury_chance: float = 0.0015
    own_injury_chance: Mapping[Aggression, float] = _table(
        {"p": 0, "n": 0, "a": 0.0001, "d": 0.0002}
    )
    opposing_injury_chance: Mapping[Aggression, float] = _table(
        {"p": 0, "n": 0, "a": 0.0003, "d": 0.0006}
    )
    exhaustion_chance: float = 0.0006  # For each point of EL below 0.
    injury_spread: int = 15
    injuries: tuple[Injury, ...] = (
        Injury(30, 30, ("dead leg", "bruised shin", "cut head", "jarred knee"), exhaustion=False),
        Injury(22, 50, ("twisted ankle", "bruised rib", "stiff back"), exhaustion=False),
        Injury(18, 75, ("calf strain", "thigh strain", "groin strain")),
        Injury(14, 110, ("pulled hamstring", "sprained ankle", "sprained knee")),
        Injury(9, 160, ("torn calf", "torn hamstring", "hernia")),
        Injury(5, 240, ("torn cartilage", "stress fracture", "slipped disc")),
        Injury(2, 400, ("ruptured Achilles tendon", "torn cruciate ligament")),
    )

    # Discipline: Tables 28 and 29.
    booking_chance: Mapping[Aggression, float] = _table(
        {"p": 0.0004, "n": 0.0012, "a": 0.0036, "d": 0.0036}
    )
    second_booking: int = 50
    straight_red: Mapping[Aggression, int] = _table({"p": 2, "n": 5, "a": 10, "d": 10})
    penalty_chance: Mapping[Aggression, float] = _table(
        {"p": 0.00005, "n": 0.0001, "a": 0.0006, "d": 0.0006}
    )
    keeper_penalty_chance: float = 0.0002
    penalty_yellow: int = 60
    penalty_red: int = 20
    yellow_points: int = 4
    red_points: int = 10  # Also the most that one match can cost.

    # Ratings and colour, which never change a result.
    assisted_goals: int = 75
    key_tackles: int = 4  # For each side in an average match.
    starting_rating: float = 6.0
    least_rating: float = 1.0
    most_rating: float = 10.0
    rating_points: RatingPoints = RatingPoints()
