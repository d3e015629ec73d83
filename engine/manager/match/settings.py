"""Every number and table of a Manager match. The defaults are the rulebook's."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from engine.bases import Strict
from engine.manager.match.terms import (
    AGGRESSION_NAMES,
    POSITIONS,
    TACTIC_NAMES,
    Aggression,
    Position,
    RosterPosition,
    Tactic,
)
from engine.settings import Heading, fixed, setting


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


# The field `def_otf` of the tactic S is called "Stall: DEF from OTF".
_FORMULA_ROWS = TACTIC_NAMES | {
    each.name: each.name.upper().replace("_", " from ") for each in fields(Formula)
}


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


_INJURIES = (
    Injury(30, 30, ("dead leg", "bruised shin", "cut head", "jarred knee"), exhaustion=False),
    Injury(22, 50, ("twisted ankle", "bruised rib", "stiff back"), exhaustion=False),
    Injury(18, 75, ("calf strain", "thigh strain", "groin strain")),
    Injury(14, 110, ("pulled hamstring", "sprained ankle", "sprained knee")),
    Injury(9, 160, ("torn calf", "torn hamstring", "hernia")),
    Injury(5, 240, ("torn cartilage", "stress fracture", "slipped disc")),
    Injury(2, 400, ("ruptured Achilles tendon", "torn cruciate ligament")),
)
_INJURY_ROWS = {
    **{str(row): f"Such as a {injury.names[0]}" for row, injury in enumerate(_INJURIES)},
    "weight": "chance (out of their total)",
    "loss": "EL lost",
}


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
    # Formations, order forms and reports are built on the fixed settings.
    minutes: int = fixed(90, (2, 240))
    starters: int = fixed(11, (2, 20))

    ORDERS = Heading("Orders")
    bench: int = setting(5, "Substitutes on the bench", (0, 20))
    substitutions: int = setting(3, "Most substitutions", (0, 1000))
    team_conditionals: int = setting(5, "Most team conditionals", (0, 50))
    player_conditionals: int = setting(10, "Most player conditionals", (0, 50))
    comments: int = setting(3, "Most comments for the commentary", (0, 1000))
    marks: int = setting(2, "Most opponents on a marker's list", (0, 1000))
    most_otf: int = setting(10, "Highest OTF", (1, 100))
    least_home_bonus: int = setting(8, "Free home bonus", (0, 1000), "levels")
    most_home_bonus: int = setting(13, "Highest home bonus", (0, 1000), "levels")
    balance: tuple[BalanceRule, ...] = fixed(
        (
            BalanceRule(("GK",), 1, 1),
            BalanceRule(("SW",), 0, 1),
            BalanceRule(("DF",), 2, 5),
            BalanceRule(("SW", "DF"), 0, 6),
            BalanceRule(("MF",), 2, 5),
            BalanceRule(("WG",), 0, 2),
            BalanceRule(("FW",), 1, 11),
            BalanceRule(("WG", "FW"), 0, 4),
        ),
        (0, 1000),
    )
    fewest_players: int = fixed(7, (2, 20))
    forfeit_goals: int = setting(3, "Goals awarded for a forfeit", (1, 20))

    LEVELS = Heading("Levels")
    # Tables 20 to 23.
    out_of_position: Mapping[RosterPosition, Mapping[Position, int]] = setting(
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
        },
        "SL kept (%), by his position and then where he plays",
        (0, 1000),
    )
    youth_out_of_position: int = setting(
        25, "SL that a youth keeps out of position", (0, 1000), "%"
    )
    aggression: Mapping[Aggression, int] = setting(
        {"p": 75, "n": 100, "a": 125, "d": 125},
        "Level at each aggression",
        (0, 1000),
        "% of SL",
        rows=AGGRESSION_NAMES,
    )
    marked_keeps: Mapping[Aggression, int] = setting(
        {"p": 25, "n": 25, "a": 50, "d": 25},
        "Level that a marked player keeps, by aggression",
        (0, 100),
        "%",
        rows=AGGRESSION_NAMES,
    )
    shooting: Mapping[RosterPosition, int] = setting(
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
        },
        "Shooting level of each position",
        (0, 1000),
        "% of SL",
    )
    endurance_cost: Mapping[Aggression, int] = setting(
        {"p": 55, "n": 66, "a": 77, "d": 77},
        "EL used in a minute",
        (1, 1000),
        "hundredths of a point",
        rows=AGGRESSION_NAMES,
    )
    line_ratio: int = setting(2, "Most times that one line's total may be another's", (0, 1000))

    TACTICS = Heading("Tactics")
    # Table 24 and its combinations.
    formulas: Mapping[Tactic, Formula] = setting(
        {
            "S": Formula(1, 0.5, 1, 1, 1, 2, 0, 0, 0.25, 1.25, 1, 0),
            "O": Formula(0.75, 0.5, 1, 1, 0.75, 1.5, 0.25, 0.25, 0.5, 1.25, 1, 0),
            "C": Formula(0.75, 0.25, 1, 1, 0.5, 1, 0.25, 0.25, 0.5, 1.25, 1, 1),
            "N": Formula(1, 0.5, 1, 1, 0.5, 1, 0, 0.25, 0.75, 1.25, 1, 1),
            "L": Formula(1, 0.5, 1, 1, 0.5, 0, 0, 0.25, 0.5, 1.25, 1.25, 0),
            "E": Formula(1, 0.5, 1, 1, 0.5, 0, 0, 0.25, 0.5, 1.6, 1, 0),
            "B": Formula(0.75, 0.25, 1, 0.75, 0.75, 0.5, 0, 0.25, 0.75, 1.25, 1, 1.5),
            "P": Formula(0.75, 0.25, 1, 0.75, 0.25, 0, 0, 0.5, 1, 1.25, 1, 2),
        },
        "What each level in a line, or point of OTF, adds to GP, DEF and OFF",
        (0, 1000),
        rows=_FORMULA_ROWS,
    )
    no_sweeper_gp: float = setting(1.2, "With no SW, GP is multiplied by", (0, 1000))
    no_sweeper_df_off: float = setting(0.05, "With no SW, OFF lost for each DF level", (0, 1000))
    keeper_gp: Mapping[Aggression, int] = setting(
        {"p": -25, "n": 0, "a": 25, "d": 25},
        "GP from the keeper's aggression",
        (-100, 100),
        "% of his level",
        rows=AGGRESSION_NAMES,
    )
    winger_off_per_attacker: float = setting(
        0.05, "Extra OFF for each WG level, for each attacker", (0, 1000)
    )
    sweeper_def_against_long_balls: float = setting(
        0.5, "Extra DEF for each SW level against long balls", (0, 1000)
    )
    breakaway_df_off: float = setting(
        0.25,
        "Extra OFF for each DF level: Opportunistic or Counterattack v Press or Ball Control",
        (0, 1000),
    )
    press_df_shift: float = setting(
        0.25, "Moved from DEF to OFF for each DF level: Press v Stall", (0, 1000)
    )
    long_ball_df_off: float = setting(
        0.25,
        "Extra OFF for each DF level: Longball or Early Cross v Opportunistic or Counterattack",
        (0, 1000),
    )
    ball_control_otf: int = setting(5, "Ball Control's bonus: OTF plus", (0, 1000))
    ball_control_divisor: int = setting(4, "Ball Control's bonus: then divided by", (1, 1000))
    counterattack: Mapping[Tactic, int] = setting(
        {"S": -40, "O": -20, "C": 20, "N": 20, "L": 0, "E": 0, "B": 20, "P": 40},
        "Change in Counterattack's OFF against each tactic",
        (-100, 1000),
        "%",
        rows=TACTIC_NAMES,
    )
    morale_levels: int = setting(10, "Levels that full morale is worth", (0, 1000))

    ABILITIES = Heading("Abilities and rivals")
    playmaker_off: int = setting(3, "A Playmaker adds", (0, 1000), "OFF")
    anchorman_def: int = setting(4, "An Anchorman adds", (0, 1000), "DEF")
    wingback_off: int = setting(3, "A Wingback adds", (0, 1000), "OFF")
    chaser_def: int = setting(2, "A Chaser adds", (0, 1000), "DEF")
    passer_otf: int = setting(1, "A Passer adds", (0, 1000), "OTF")
    big_match_bonus: int = setting(2, "A Big Match Player adds", (0, 1000), "GP, DEF and OFF")
    specialist_shooting: int = setting(
        100, "A Shooting Specialist's shooting level", (0, 1000), "% of SL"
    )
    rival_factor: tuple[float, float] = setting(
        (1.15, 1.30), "Times as rough: a one-sided rivalry, then a mutual one", (0, 1000)
    )
    rival_morale: tuple[float, float] = setting(
        (0.05, 0.10), "Extra morale: a one-sided rivalry, then a mutual one", (0, 1000)
    )

    SHOTS = Heading("Shots")
    # Tables 26, 30 and 31.
    shot_chance: float = setting(
        7 / 90, "Base chance of a shot in a minute", (0, 1), "1 is certain"
    )
    shot_exponent: float = setting(1.5, "Power to which OFF over DEF is raised", (0, 10))
    # The last number also applies to any greater lead.
    shot_chance_by_lead: tuple[int, ...] = setting(
        (100, 100, 100, 100, 50, 25, 15, 10, 5, 1, 0),
        "Share of that chance kept when level, then at each lead",
        (0, 100),
        "%",
    )
    offside: Mapping[Position, int] = setting(
        {"SW": 1, "DF": 1, "MF": 5, "WG": 12, "FW": 19}, "Chance of being offside", (0, 99), "%"
    )
    offside_against_sweeper: Mapping[Position, int] = setting(
        {"SW": 0, "DF": 0, "MF": 0, "WG": 0, "FW": 5},
        "Chance of being offside against a SW",
        (0, 99),
        "%",
    )
    on_target: Mapping[Position, int] = setting(
        {"SW": 5, "DF": 5, "MF": 15, "WG": 20, "FW": 25},
        "A shot is on target: base chance",
        (0, 1000),
        "%",
    )
    on_target_per_level: int = setting(
        3, "On target: added for each shooting level", (0, 1000), "%"
    )
    save: int = setting(60, "The GK saves: base chance", (0, 1000), "%")
    save_per_level: int = setting(
        2, "The GK saves: added for each level that he is better", (0, 1000), "%"
    )
    # A shootout ends only if a kick can be both scored and missed.
    least_save: int = setting(10, "The GK saves: lowest chance", (1, 99), "%")
    most_save: int = setting(90, "The GK saves: highest chance", (1, 99), "%")
    penalty_on_target: int = setting(50, "A penalty is on target: base chance", (1, 100), "%")
    penalty_save: int = setting(
        50, "Share of his chance that a GK keeps at a penalty", (1, 100), "%"
    )
    shootout_kicks: int = setting(5, "Kicks each in a shootout, before sudden death", (1, 20))

    INJURIES = Heading("Injuries")
    injury_chance: float = setting(
        0.0015, "Base chance for a side in a minute", (0, 1), "1 is certain"
    )
    own_injury_chance: Mapping[Aggression, float] = setting(
        {"p": 0, "n": 0, "a": 0.0001, "d": 0.0002},
        "Added by each of its players",
        (0, 1),
        "1 is certain",
        rows=AGGRESSION_NAMES,
    )
    opposing_injury_chance: Mapping[Aggression, float] = setting(
        {"p": 0, "n": 0, "a": 0.0003, "d": 0.0006},
        "Added by each opponent",
        (0, 1),
        "1 is certain",
        rows=AGGRESSION_NAMES,
    )
    exhaustion_chance: float = setting(
        0.0006, "Added for each point of EL below 0", (0, 1), "1 is certain"
    )
    injury_spread: int = setting(15, "How far an injury's EL loss varies either way", (0, 100), "%")
    injuries: tuple[Injury, ...] = setting(
        _INJURIES, "Kinds of injury", (0, 1000), rows=_INJURY_ROWS
    )

    DISCIPLINE = Heading("Discipline")
    # Tables 28 and 29.
    booking_chance: Mapping[Aggression, float] = setting(
        {"p": 0.0004, "n": 0.0012, "a": 0.0036, "d": 0.0036},
        "Chance of a booking in a minute",
        (0, 1),
        "1 is certain",
        rows=AGGRESSION_NAMES,
    )
    second_booking: int = setting(
        50, "Chance that a booked player's next offence is a second yellow", (0, 100), "%"
    )
    straight_red: Mapping[Aggression, int] = setting(
        {"p": 2, "n": 5, "a": 10, "d": 10},
        "Chance that a card is a straight red",
        (0, 100),
        "%",
        rows=AGGRESSION_NAMES,
    )
    penalty_chance: Mapping[Aggression, float] = setting(
        {"p": 0.00005, "n": 0.0001, "a": 0.0006, "d": 0.0006},
        "Chance of giving away a penalty in a minute",
        (0, 1),
        "1 is certain",
        rows=AGGRESSION_NAMES,
    )
    keeper_penalty_chance: float = setting(
        0.0002, "Added to that chance for a GK", (0, 1), "1 is certain"
    )
    penalty_yellow: int = setting(60, "Chance of a yellow card with a penalty", (0, 100), "%")
    penalty_red: int = setting(20, "Chance of a red card with a penalty", (0, 100), "%")
    yellow_points: int = setting(4, "DPs for a yellow card", (0, 1000))
    red_points: int = setting(10, "DPs for a red card, and the most in a match", (0, 1000))

    RATINGS = Heading("Ratings, which never change a result")
    assisted_goals: int = setting(75, "Goals that have an assist", (0, 100), "%")
    key_tackles: int = setting(4, "Key tackles by a side in an average match", (0, 45))
    starting_rating: float = setting(6.0, "A player's rating at kick-off", (0, 1000))
    least_rating: float = setting(1.0, "Lowest rating", (0, 1000))
    most_rating: float = setting(10.0, "Highest rating", (0, 1000))
    rating_points: RatingPoints = setting(RatingPoints(), "Rating points for each event", (-10, 10))
