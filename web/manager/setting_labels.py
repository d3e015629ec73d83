"""The labels of The Manager's rule settings, apart from those of a match."""

from web.common.setting_rows import (
    LOPSIDED_TRADES,
    PAID_POST_LENGTHS,
    PARTICIPATION,
    Part,
    Table,
    numbered,
)

PARTS: dict[str, Part] = {
    "market": {
        "Trades and embargoes": {
            "trade_block_hours": "Pause in trading before a deadline (hours)",
            "preseason_block_hours": "Pause before the preseason's deadline (hours)",
            **LOPSIDED_TRADES,
            "lopsided_level_value": "What each SL of a traded player counts as in that test (k)",
            "fewest_in_preseason": "Fewest players on a roster in preseason",
            "auction_embargo": "Embargo after an auction (appearances)",
            "trade_embargo": "Embargo after a trade (appearances)",
            "non_league_embargo": "Embargo after a non-league signing (appearances)",
        },
        "Auctions": {
            "clubs_for_each_lot": "One player is auctioned for every this many clubs",
            "lot_positions": Table("Chance of each position (out of their total)", {}),
            "lot_skills": Table("A lot's lowest and highest SL", numbered("Age {}", 9)),
            "cp_lots": "Lots of CPs in an auction",
            "lot_cps": "Fewest and most CPs in such a lot",
            "reserve": "Lowest bid (k)",
            "raise_by": "The winner pays the second bid plus (k)",
            "most_lot_skill": "Highest SL that the GM may give a lot",
            "most_lot_cps": "Most CPs that the GM may put in a lot",
        },
        "The non-league": {
            "non_league_price": "Price of a signing, for each SL (k)",
            "journeyman_age": "Age of the player signed when the pool has nobody",
            "journeyman_skill": "SL of the player signed when the pool has nobody",
            "free_journeyman_skill": "SL of the free player for a club that can pay for no better",
        },
    },
    "season": {
        "League tables": {
            "win_points": "Points for a win",
            "draw_points": "Points for a draw",
            "clubs_per_promotion_place": "One club goes straight up for every this many",
        },
        "The calendar": {
            "group_size": "Clubs in a cup group",
            "group_qualifiers": "Clubs that qualify from each group",
            "seeding_players": "Best players whose SL seeds the groups (16 for T16)",
            "knockout_sessions": "Sessions kept for each cup's knockout rounds",
            "double_sessions": "Sessions with two league rounds",
            "first_auction": "Session of the first auction",
            "trading_sessions_after_last_auction": "Sessions of trading after the last auction",
            "preseason_friendlies": "Most friendlies for a club in preseason",
            "knockout_friendlies": "Most friendlies for a club in a knockout session",
        },
        "Prizes, from the winner down": {
            "manager_cup.cps": "Manager Cup (CPs)",
            "manager_cup.morale_bonus": "Manager Cup (morale bonus)",
            "league_cup.cps": "League Cup (CPs)",
            "league_cup.morale_bonus": "League Cup (morale bonus)",
            "league_morale_bonus": "A division (morale bonus)",
            "most_morale_bonus": "Largest morale bonus in all",
        },
        "Income": {
            "opening_cash": "A new club's cash (k)",
            "free_cps": "Free CPs each season",
            "full_season_matches": "Matches in a full season",
            "tv_money_per_missing_match": "TV money for each match short of that (k)",
            "participation_pay": PARTICIPATION,
            "paid_post_lengths": PAID_POST_LENGTHS,
            "most_participation_pay": "Most pay for taking part in a session (k)",
            "best_contributor_bonus": "Best Contributor's prize (k)",
        },
        "Awards": {
            "qualifying_minutes_percent": "Share of league minutes needed to qualify (%)",
            "gloves_save_weight": "Golden Gloves: points for each 1% of shots saved",
            "gloves_shot_weight": "Golden Gloves: points for each shot faced",
        },
        "New Season Setup": {
            "aging_percent": "SL lost after playing at each age from 0 to 8 (%)",
            "star_skill": "SL above which a star loses more",
            "star_aging_percent": "Share of his levels above that which he loses too (%)",
            "otf_kept_percent": "OTF kept for next season (%)",
            "close_season_recovery": "EL recovered between seasons",
        },
        "Referees": {
            "referees.spare": "Spare referees, beyond one for every two clubs",
            "referees.discipline_weights": Table(
                "Chance of each kind of referee (out of their total)", {}
            ),
            "referees.homer_percent": "Chance that a referee favours the home side (%)",
            "referees.career": "Shortest and longest career (seasons)",
            "referees.discipline_ranges": Table(
                "Lowest and highest strictness of each kind (%)", {}
            ),
            "referees.homer_range": "Lowest and highest home bias (%)",
            "referees.trend_reach": "Furthest that a referee strays from his trend (points)",
        },
    },
    "team": {
        "Rosters": {
            "fewest_players": "Fewest players on a roster",
            "most_players": "Most players on a roster",
            "most_multi_position": "Most multi-position players",
            "shortest_name": "Shortest player's name (characters)",
            "longest_name": "Longest player's name (characters)",
            "youth_skill": "A new youth's SL",
            "youth_price": "Price of a youth (k)",
            "youths_a_season": "Most youths signed in a season",
            "youth_embargo": "A new youth's embargo (appearances)",
        },
        "Robin Hood": {
            "most_cash": "Most cash that a club may hold (k)",
            "most_cps": "Most CPs that a club may hold",
        },
        "Preseason": {
            "cp_price": "Price of a CP (k)",
            "cheap_cps": "CPs on sale at that price",
            "dear_cp_price": "Price of each further CP (k)",
            "captain_age": "Youngest age for a captain",
            "rivals": "Rivals that a club names",
            "two_rivals_from": "With fewer clubs than this, each names one rival",
            "ability_age": "Youngest age for a special ability",
            "swansong_age": "Age for a Swansong",
            "swansong_skill": "SL gained by a Swansong",
            "bosman_age": "Age of a Bosman pick",
            "bosman_skills": "SL of the Bosman pick, from first place to last",
            "bosman_embargo": "A Bosman pick's embargo (appearances)",
        },
        "Gate receipts": {
            "capacity": "Seats in a stadium",
            "visiting_following": "Away crowd at full morale (% of the seats)",
            "neutral_following": "Each crowd at a neutral ground (% of the seats)",
            "tv_money": "TV money for a match, which the clubs share (k)",
            "ticket_pounds": "Takings from each spectator (£)",
            "friendly_gate": "Gate for a friendly (k)",
            "paid_friendlies": "Friendlies in a season that earn a gate",
            "home_bonus_costs": "Cost of each point of home bonus, from the free one up (k)",
        },
        "Morale": {
            "starting_morale": "Morale at the start of a season",
            "morale_parts": "A result moves morale one part in",
        },
        "Gaining skill": {
            "coaching_slots": "Coaching slots in a match",
            "coaching_fee": "Fee for each slot after the first (k)",
            "coaching_minutes": "Minutes that a player needs to be coached",
            "otf_cps": "Cost of a point of OTF (CPs)",
            "most_points_used": "Most Points Used by a player in a season",
            "bonus_margin": "Winning margin for a captain's or Leader's bonus (goals)",
            "captain_minutes": "Minutes that a captain needs for his bonus",
            "seasoning": "Total minutes for each level of a youth's seasoning",
            "keeper_seasoning": "Total minutes for each level of a youth GK's seasoning",
        },
        "Endurance": {
            "recovery": "EL recovered after a match, at each age from 0",
            "athletic_recovery": "Extra EL recovered by an Athletic player",
            "post_match_injury": "Chance of an injury after a match (1 is certain)",
            "post_match_losses": Table(
                "Injuries after a match (EL lost, then chance out of their total)",
                numbered("Injury {}", 3),
            ),
        },
        "Suspensions and blowouts": {
            "suspension_dps": "DPs between one suspension and the next",
            "blowout_margin": "Margin of defeat that is a blowout (goals)",
            "blowout_share": "Fined if it fielded less than this share of its strength (%)",
            "blowout_fine": "Fine for a blowout (k)",
        },
        "MVP bonuses": {
            "mvp_matches": "Matches in the run that earns one",
            "mvp_points": "Points needed from those matches",
            "mvp_bonuses": Table(
                "A season's bonuses (CPs, then k). The last repeats", numbered("Bonus {}", 5)
            ),
        },
        "Absence": {
            "notice_hours": "Notice of absence needed (hours)",
            "assistant_memory": "Matches that the Assistant Coach remembers",
            "nmr_warnings": "NMRs in a season at which the GM is warned",
            "new_manager_sessions": "First sessions missed by a new manager before a warning",
        },
    },
}
