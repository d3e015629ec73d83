"""The labels of MSWL United's rule settings."""

from web.common.setting_rows import (
    LOPSIDED_TRADES,
    PAID_POST_LENGTHS,
    PARTICIPATION,
    Part,
    Table,
    numbered,
)

PARTS: dict[str, Part] = {
    "match": {
        "Team selection": {
            "min_per_outfield_area": "Fewest players in each of Df, Mf and Fw",
            "min_skill": "Lowest Skill Level",
            "max_skill": "Highest Skill Level",
            "min_fitness": "Lowest Fitness Modifier in a match",
            "max_fitness": "Highest Fitness Modifier",
            "out_of_position": Table(
                "Levels lost out of position (his type, then the area he plays in)", {}
            ),
            "three_times_rule": "Most times that one outfield area's total may be another's",
        },
        "Extra levels": {
            "home_levels": "Home advantage (levels)",
            "groundsman_levels": "Home advantage with a Groundsman (levels)",
            "draw_levels": "Playing for a draw (levels)",
            "max_gpp": "Most GPPs in a match",
            "max_gpp_per_area": "Most GPPs in one area",
            "max_hardness": "Most hardness in a match",
            "max_hardness_per_area": "Most hardness in one area",
            "max_keeper_levels": "Most extra levels for the Gk",
            "max_sweeper_levels": "Most extra levels for the Sw",
        },
        "Attacks": {
            "levels_per_forward_attack": "Lead in Fw that earns an attack (levels)",
            "levels_per_midfield_attack": "Lead in Mf that earns an attack (levels)",
            "levels_per_defence_attack": "Lead in Df that earns an attack (levels)",
            "levels_per_defence_attack_with_sweeper": (
                "Lead in Df that earns an attack, with a Sw (levels)"
            ),
            "trap_forward_divisor": "An offside trap divides Fw attacks by",
            "trap_midfield_multiplier": "An offside trap multiplies Mf attacks by",
            "draw_attack_divisor": "Playing for a draw divides attacks by",
        },
        "Shots": {
            "sweeper_base": "A Sw stops an attack: base chance (%)",
            "sweeper_per_level": "A Sw stops an attack: added for each level (%)",
            "off_target_base": "A shot is off target: base chance (%)",
            "off_target_rises_at_goals": "Goals scored at which that chance starts to rise",
            "off_target_per_goal": "A shot is off target: added for each goal from then (%)",
            "off_target_max": "A shot is off target: highest chance (%)",
            "save_base": "The Gk saves: base chance (%)",
            "save_per_level": "The Gk saves: added for each level (%)",
        },
        "Cards": {
            "card_base": "Card figure: base (%)",
            "card_per_hardness": "Card figure: added for each point of hardness (%)",
            "booking_factor": "Chance of a booking (times the card figure)",
            "sending_off_factor": "Chance of a sending-off (times the card figure)",
            "skill_divisor": "A sent-off or injured player's skill is divided by",
        },
        "Injuries": {
            "injury_base": "Base chance of an injury (%)",
            "injury_per_own_hardness": "Added for each point of his side's hardness (%)",
            "injury_per_opposing_hardness": "Added for each point of the opponents' hardness (%)",
            "keeper_injury_factor": "A Gk's chance (times an outfield player's)",
            "injury_table": Table(
                "Injury table (highest roll out of 100, then fitness lost)", numbered("Band {}", 7)
            ),
            "physio_relief": "Fitness that a Physio saves",
        },
        "Penalties and deciders": {
            "penalty_per_hardness": (
                "Chance of giving away a penalty, for each point of hardness (%)"
            ),
            "penalty_without_hardness": "Chance of giving away a penalty with no hardness (%)",
            "penalty_base": "A penalty is scored: base chance (%)",
            "penalty_per_taker_skill": "Added for each of the taker's levels (%)",
            "penalty_per_keeper_skill": "Taken off for each of the Gk's levels (%)",
            "penalty_max": "A penalty is scored: highest chance (%)",
            "extra_time_divisor": "Extra time divides attacks and chances by",
            "shootout_kicks": "Kicks each in a shootout, before sudden death",
        },
    },
    "market": {
        "Trades": {
            "trade_block_hours": "Pause in trading before a deadline (hours)",
            **LOPSIDED_TRADES,
        },
        "Auctions": {
            "lot_types": Table("Chance of each type of lot (out of their total)", {}),
            "lot_ages": "Chance of each age, from APP upwards (out of their total)",
            "lot_lowest_skills": "Lowest Skill Level at each of those ages",
            "lot_skill_steps": "Chance of that level, then of each one above (out of their total)",
            "raise_by": "The winner pays the second bid plus (k)",
            "tie_break_players": "Best players counted to break a tie between bids",
        },
        "Non-league value": {
            "worthless_age": "Age at which a player is worth nothing",
            "worthless_skill": "Skill Level at which he is worth nothing",
            "value_unit": "Value for each year left times each level above that (k)",
            "youth_match_value": "Added for each match of a youth's progress (k)",
            "staff_values": "A backroom boy's value at each age from I (k)",
        },
    },
    "squad": {
        "Squads": {
            "fewest_players": "Fewest players in a squad",
            "most_players": "Most players in a squad",
            "decline_age": "Age from which aging costs Skill Levels",
            "starting_cash": "A new club's cash (k)",
            "gpps": "GPPs for a season",
        },
    },
    "fitness": {
        "Fitness": {
            "lowest_fit": "Lowest Fitness Modifier that counts as fit",
            "youth_start": "A youth's starting Fitness Modifier",
            "fatigue_matches": "Matches in a session that tire an outfield player",
            "keeper_fatigue_matches": "Matches in a session that tire a Gk",
            "fatigue_loss": "Fitness lost by a tired player",
            "rest_gain": "Fitness regained by a rested player",
            "coaching_gain": "Fitness gained by coaching",
        },
    },
    "discipline": {
        "Disciplinary Points": {
            "booking_dps": "DPs for a booking",
            "dismissal_dps": "DPs for a sending-off",
            "dps_per_ban": "DPs between one ban and the next",
        },
    },
    "coaching": {
        "Coaching Points": {
            "cps_per_fit_senior": "CPs a session for each fit senior player",
            "cps_per_win": "CPs for a win",
            "cps_per_draw": "CPs for a draw",
            "most_carried": "Most CPs carried to the next session",
        },
        "Spending them": {
            "age_one_levels": "Most levels coached in a season at age I",
            "older_levels": "Most levels coached in a season when older",
            "youth_fitness_cost": "Cost of a point of a youth's fitness (CPs)",
        },
    },
    "youth": {
        "Discovery": {
            "schoolboy_quota": "SBYs that a club may discover in a season",
            "apprentice_quota": "APPs that a club may discover in a season",
            "starting_skill": "A new youth's Skill Level",
        },
        "Progress": {
            "schoolboy_matches_per_level": "Matches for a SBY to gain a level",
            "apprentice_matches_per_level": "Matches for an APP to gain a level",
            "schoolboy_matches_per_session": "Most matches a session for a SBY",
            "apprentice_matches_per_session": "Most matches a session for an APP",
            "grade": "Skill Level that an APP needs to make the grade",
        },
    },
    "staff": {
        "Backroom boys": {
            "conversion_age": "Youngest age at which a player can become one",
            "last_age": "Age after which one retires",
            "coach_discount": "CPs that a Coach saves on each level",
            "effective_youth_coaches": "Most Youth Coaches that have an effect",
        },
    },
    "nmr": {
        "No moves received": {
            "notice_hours": "Notice of absence needed (hours)",
            "gpps_lost": "GPPs lost for an NMR",
            "warning_at": "NMRs in a season at which the GM is warned",
        },
        "Youth Coach slots for a club with an NMR": {
            "slots": "Slots, all used after the last regular session",
            "slots_per_schoolboy": "Most slots for one SBY",
            "slots_per_apprentice": "Most slots for one APP",
            "schoolboy_skill_bar": "A SBY gets none from this Skill Level…",
            "schoolboy_matches_bar": "…and this many matches towards the next",
            "apprentice_skill_bar": "An APP gets none from this Skill Level",
        },
    },
    "competitions": {
        "League": {
            "win_points": "Points for a win",
            "draw_points": "Points for a draw",
            "promoted": "Clubs promoted and relegated (a third of a division at most)",
        },
        "Alan Parr Cup": {"parr_qualifiers": "Clubs that qualify from each group"},
        "Youth Cup": {
            "youth_cup_youths": "Youths that a side must field",
            "youth_cup_fine": "Fine for each one short (k)",
        },
    },
    "calendar": {
        "The market and tax": {
            "last_auction_session": "Last session with an auction",
            "auction_lots": "Lots in each of those auctions",
            "close_season_lots": "Lots in each close-season auction",
            "transfer_deadline_session": "Session whose deadline ends transfers",
            "tax_session": "Session in which tax is taken",
        },
    },
    "money": {
        "Income and prizes": {
            "session_income": "Income a session, for Divisions 1 to 4 (k)",
            "league_prizes": Table(
                "League prizes, from first place down (k)", numbered("Division {}", 4)
            ),
            "fa_cup_prizes": "FA Cup: winner, runner-up, semi-finalist (k)",
            "fa_shield_prizes": "FA Shield: winner, runner-up, semi-finalist (k)",
            "alan_parr_cup_prizes": "Alan Parr Cup: winner, runner-up, semi-finalist (k)",
            "youth_cup_prizes": "Youth Cup: winner, runner-up, semi-finalist (k)",
            "leading_scorer": "A division's leading scorer (k)",
            "coach_of_the_season": "Coach of the Season (k)",
        },
        "Tax and taking part": {
            "tax_bands": Table(
                "Tax bands (lowest balance in k, then % taken)", numbered("Band {}", 3)
            ),
            "participation": PARTICIPATION,
            "paid_post_lengths": PAID_POST_LENGTHS,
            "most_participation": "Most pay for taking part in a session (k)",
        },
    },
}
