"""The labels of the rule settings of a match in The Manager."""

from dataclasses import fields

from engine.manager.match.settings import Formula, MatchSettings
from engine.manager.match.terms import AGGRESSION_NAMES, TACTIC_NAMES
from web.common.setting_rows import Part, Table

Rows = dict[str | int, str]
AGGRESSION: Rows = {key: name.title() for key, name in AGGRESSION_NAMES.items()}
TACTICS: Rows = {key: name.title() for key, name in TACTIC_NAMES.items()}
FORMULA: Rows = {each.name: each.name.upper().replace("_", " from ") for each in fields(Formula)}
INJURIES: Rows = {
    **{row: f"Such as a {kind.names[0]}" for row, kind in enumerate(MatchSettings().injuries)},
    "weight": "chance (out of their total)",
    "loss": "EL lost",
}

MATCH: Part = {
    "Orders": {
        "bench": "Substitutes on the bench",
        "substitutions": "Most substitutions",
        "team_conditionals": "Most team conditionals",
        "player_conditionals": "Most player conditionals",
        "comments": "Most comments for the commentary",
        "marks": "Most opponents on a marker's list",
        "most_otf": "Highest OTF",
        "least_home_bonus": "Free home bonus (levels)",
        "most_home_bonus": "Highest home bonus (levels)",
        "forfeit_goals": "Goals awarded for a forfeit",
    },
    "Levels": {
        "out_of_position": Table("SL kept (%), by his position and then where he plays", {}),
        "youth_out_of_position": "SL that a youth keeps out of position (%)",
        "aggression": Table("Level at each aggression (% of SL)", AGGRESSION),
        "marked_keeps": Table("Level that a marked player keeps, by aggression (%)", AGGRESSION),
        "shooting": Table("Shooting level of each position (% of SL)", {}),
        "endurance_cost": Table("EL used in a minute (hundredths of a point)", AGGRESSION),
        "line_ratio": "Most times that one line's total may be another's",
    },
    "Tactics": {
        "formulas": Table(
            "What each level in a line, or point of OTF, adds to GP, DEF and OFF", TACTICS | FORMULA
        ),
        "no_sweeper_gp": "With no SW, GP is multiplied by",
        "no_sweeper_df_off": "With no SW, OFF lost for each DF level",
        "keeper_gp": Table("GP from the keeper's aggression (% of his level)", AGGRESSION),
        "winger_off_per_attacker": "Extra OFF for each WG level, for each attacker",
        "sweeper_def_against_long_balls": "Extra DEF for each SW level against long balls",
        "breakaway_df_off": (
            "Extra OFF for each DF level: Opportunistic or Counterattack v Press or Ball Control"
        ),
        "press_df_shift": "Moved from DEF to OFF for each DF level: Press v Stall",
        "long_ball_df_off": (
            "Extra OFF for each DF level: Longball or Early Cross v Opportunistic or Counterattack"
        ),
        "ball_control_otf": "Ball Control's bonus: OTF plus",
        "ball_control_divisor": "Ball Control's bonus: then divided by",
        "counterattack": Table("Change in Counterattack's OFF against each tactic (%)", TACTICS),
        "morale_levels": "Levels that full morale is worth",
    },
    "Abilities and rivals": {
        "playmaker_off": "A Playmaker adds (OFF)",
        "anchorman_def": "An Anchorman adds (DEF)",
        "wingback_off": "A Wingback adds (OFF)",
        "chaser_def": "A Chaser adds (DEF)",
        "passer_otf": "A Passer adds (OTF)",
        "big_match_bonus": "A Big Match Player adds (GP, DEF and OFF)",
        "specialist_shooting": "A Shooting Specialist's shooting level (% of SL)",
        "rival_factor": "Times as rough: a one-sided rivalry, then a mutual one",
        "rival_morale": "Extra morale: a one-sided rivalry, then a mutual one",
    },
    "Shots": {
        "shot_chance": "Base chance of a shot in a minute (1 is certain)",
        "shot_exponent": "Power to which OFF over DEF is raised",
        "shot_chance_by_lead": "Share of that chance kept when level, then at each lead (%)",
        "offside": Table("Chance of being offside (%)", {}),
        "offside_against_sweeper": Table("Chance of being offside against a SW (%)", {}),
        "on_target": Table("A shot is on target: base chance (%)", {}),
        "on_target_per_level": "On target: added for each shooting level (%)",
        "save": "The GK saves: base chance (%)",
        "save_per_level": "The GK saves: added for each level that he is better (%)",
        "least_save": "The GK saves: lowest chance (%)",
        "most_save": "The GK saves: highest chance (%)",
        "penalty_on_target": "A penalty is on target: base chance (%)",
        "penalty_save": "Share of his chance that a GK keeps at a penalty (%)",
        "shootout_kicks": "Kicks each in a shootout, before sudden death",
    },
    "Injuries": {
        "injury_chance": "Base chance for a side in a minute (1 is certain)",
        "own_injury_chance": Table("Added by each of its players (1 is certain)", AGGRESSION),
        "opposing_injury_chance": Table("Added by each opponent (1 is certain)", AGGRESSION),
        "exhaustion_chance": "Added for each point of EL below 0 (1 is certain)",
        "injury_spread": "How far an injury's EL loss varies either way (%)",
        "injuries": Table("Kinds of injury", INJURIES),
    },
    "Discipline": {
        "booking_chance": Table("Chance of a booking in a minute (1 is certain)", AGGRESSION),
        "second_booking": "Chance that a booked player's next offence is a second yellow (%)",
        "straight_red": Table("Chance that a card is a straight red (%)", AGGRESSION),
        "penalty_chance": Table(
            "Chance of giving away a penalty in a minute (1 is certain)", AGGRESSION
        ),
        "keeper_penalty_chance": "Added to that chance for a GK (1 is certain)",
        "penalty_yellow": "Chance of a yellow card with a penalty (%)",
        "penalty_red": "Chance of a red card with a penalty (%)",
        "yellow_points": "DPs for a yellow card",
        "red_points": "DPs for a red card, and the most in a match",
    },
    "Ratings, which never change a result": {
        "assisted_goals": "Goals that have an assist (%)",
        "key_tackles": "Key tackles by a side in an average match",
        "starting_rating": "A player's rating at kick-off",
        "least_rating": "Lowest rating",
        "most_rating": "Highest rating",
        "rating_points": Table("Rating points for each event", {}),
    },
}
