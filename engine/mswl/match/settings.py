"""Every number and table of an MSWL match. The defaults are the rulebook's."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.bases import Strict
from engine.mswl.match.areas import Area
from engine.settings import Heading, fixed, setting


@dataclass(frozen=True, kw_only=True)
class MatchSettings(Strict):
    """Chances are percentages, as the rulebook prints them."""

    # The order form is built on this.
    players: int = fixed(11, (1, 100))

    TEAM_SELECTION = Heading("Team selection")
    min_per_outfield_area: int = setting(2, "Fewest players in each of Df, Mf and Fw", (0, 100))
    min_skill: int = setting(2, "Lowest Skill Level", (0, 100))
    max_skill: int = setting(17, "Highest Skill Level", (0, 100))
    # Fitness is judged when a session starts, so a fourth match may be played at -3.
    min_fitness: int = setting(-3, "Lowest Fitness Modifier in a match", (-100, 100))
    max_fitness: int = setting(2, "Highest Fitness Modifier", (0, 100))
    # A player in an area that is not listed for his type has a level of 0 (Note 1).
    out_of_position: Mapping[Area, Mapping[Area, int]] = setting(
        {
            "Gk": {"Gk": 0},
            "Sw": {"Sw": 0, "Df": -2, "Mf": -4, "Fw": -5},
            "Df": {"Sw": -2, "Df": 0, "Mf": -2, "Fw": -4},
            "Mf": {"Sw": -4, "Df": -2, "Mf": 0, "Fw": -2},
            "Fw": {"Sw": -5, "Df": -4, "Mf": -2, "Fw": 0},
        },
        "Levels lost out of position (his type, then the area he plays in)",
        (-100, 0),
    )
    three_times_rule: int = setting(
        3, "Most times that one outfield area's total may be another's", (1, 100)
    )

    EXTRA_LEVELS = Heading("Extra levels")
    home_levels: int = setting(7, "Home advantage", (0, 100), "levels")
    groundsman_levels: int = setting(9, "Home advantage with a Groundsman", (0, 100), "levels")
    draw_levels: int = setting(7, "Playing for a draw", (0, 100), "levels")
    max_gpp: int = setting(10, "Most GPPs in a match", (0, 100))
    max_gpp_per_area: int = setting(9, "Most GPPs in one area", (0, 100))
    max_hardness: int = setting(10, "Most hardness in a match", (0, 100))
    max_hardness_per_area: int = setting(9, "Most hardness in one area", (0, 100))
    # These two limits count the levels from all sources together.
    max_keeper_levels: int = setting(5, "Most extra levels for the Gk", (0, 100))
    max_sweeper_levels: int = setting(5, "Most extra levels for the Sw", (0, 100))

    ATTACKS = Heading("Attacks")
    levels_per_forward_attack: int = setting(
        1, "Lead in Fw that earns an attack", (1, 100), "levels"
    )
    levels_per_midfield_attack: int = setting(
        2, "Lead in Mf that earns an attack", (1, 100), "levels"
    )
    levels_per_defence_attack: int = setting(
        5, "Lead in Df that earns an attack", (1, 100), "levels"
    )
    levels_per_defence_attack_with_sweeper: int = setting(
        3, "Lead in Df that earns an attack, with a Sw", (1, 100), "levels"
    )
    trap_forward_divisor: int = setting(2, "An offside trap divides Fw attacks by", (1, 100))
    trap_midfield_multiplier: int = setting(2, "An offside trap multiplies Mf attacks by", (0, 100))
    draw_attack_divisor: int = setting(2, "Playing for a draw divides attacks by", (1, 100))

    SHOTS = Heading("Shots")
    sweeper_base: float = setting(30, "A Sw stops an attack: base chance", (0, 100), "%")
    sweeper_per_level: float = setting(
        2, "A Sw stops an attack: added for each level", (0, 100), "%"
    )
    off_target_base: float = setting(35, "A shot is off target: base chance", (0, 100), "%")
    off_target_rises_at_goals: int = setting(
        2, "Goals scored at which that chance starts to rise", (0, 100)
    )
    off_target_per_goal: float = setting(
        5, "A shot is off target: added for each goal from then", (0, 100), "%"
    )
    off_target_max: float = setting(75, "A shot is off target: highest chance", (0, 100), "%")
    save_base: float = setting(40, "The Gk saves: base chance", (0, 100), "%")
    save_per_level: float = setting(2.25, "The Gk saves: added for each level", (0, 100), "%")

    CARDS = Heading("Cards")
    # The chance of a card is its factor x (base + per_hardness x hardness).
    card_base: float = setting(3, "Card figure: base", (0, 100), "%")
    card_per_hardness: float = setting(
        1.5, "Card figure: added for each point of hardness", (0, 100), "%"
    )
    booking_factor: float = setting(1.5, "Chance of a booking", (0, 100), "times the card figure")
    sending_off_factor: float = setting(
        0.25, "Chance of a sending-off", (0, 100), "times the card figure"
    )
    skill_divisor: int = setting(2, "A sent-off or injured player's skill is divided by", (1, 100))

    INJURIES = Heading("Injuries")
    injury_base: float = setting(2.5, "Base chance of an injury", (0, 100), "%")
    injury_per_own_hardness: float = setting(
        0.25, "Added for each point of his side's hardness", (0, 100), "%"
    )
    injury_per_opposing_hardness: float = setting(
        0.75, "Added for each point of the opponents' hardness", (0, 100), "%"
    )
    keeper_injury_factor: float = setting(
        0.5, "A Gk's chance", (0, 100), "times an outfield player's"
    )
    injury_table: tuple[tuple[int, int], ...] = setting(
        ((30, 0), (45, 1), (60, 2), (70, 3), (80, 4), (90, 5), (100, 6)),
        "Injury table",
        (0, 100),
        "highest roll out of 100, then fitness lost",
        numbered="Band",
    )
    physio_relief: int = setting(1, "Fitness that a Physio saves", (0, 100))

    PENALTIES = Heading("Penalties and deciders")
    penalty_per_hardness: float = setting(
        10, "Chance of giving away a penalty, for each point of hardness", (0, 100), "%"
    )
    penalty_without_hardness: float = setting(
        5, "Chance of giving away a penalty with no hardness", (0, 100), "%"
    )
    penalty_base: float = setting(50, "A penalty is scored: base chance", (0, 100), "%")
    penalty_per_taker_skill: float = setting(
        4, "Added for each of the taker's levels", (0, 100), "%"
    )
    penalty_per_keeper_skill: float = setting(
        2, "Taken off for each of the Gk's levels", (0, 100), "%"
    )
    # A shootout would never end if every kick were scored, or if none were.
    penalty_max: float = setting(95, "A penalty is scored: highest chance", (1, 99), "%")
    extra_time_divisor: int = setting(3, "Extra time divides attacks and chances by", (1, 100))
    shootout_kicks: int = setting(5, "Kicks each in a shootout, before sudden death", (1, 100))

    def home_advantage(self, *, groundsman: bool) -> int:
        """The levels that a home side may place."""
        return self.groundsman_levels if groundsman else self.home_levels
