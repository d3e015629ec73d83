"""The numbers of rosters, coaching and what follows a match. Money is in k."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TeamSettings:
    # Rosters.
    fewest_players: int = 21
    most_players: int = 26
    most_multi_position: int = 5
    shortest_name: int = 2
    longest_name: int = 19
    youth_skill: int = 3
    youth_price: int = 30
    youths_a_season: int = 4
    youth_embargo: int = 10

    # Robin Hood.
    most_cash: int = 4000
    most_cps: int = 70

    # Preseason: Tables 17 and 18.
    cp_price: int = 40
    cheap_cps: int = 50
    dear_cp_price: int = 100
    captain_age: int = 5
    rivals: int = 2
    two_rivals_from: int = 12  # In a game with fewer clubs, each names one.
    ability_age: int = 3
    swansong_age: int = 9
    swansong_skill: int = 3
    bosman_age: int = 1
    bosman_skills: tuple[int, ...] = (9, 10, 10, 11, 11, 11, 12, 12, 12, 13, 13, 13)
    bosman_embargo: int = 10

    # Gate receipts.
    capacity: int = 40_000
    visiting_following: int = 25  # Percentages of the capacity, at full morale.
    neutral_following: int = 40
    tv_money: int = 144
    ticket_pounds: int = 2
    friendly_gate: int = 10
    paid_friendlies: int = 3

    # Table 19: the cost of each point of home bonus in turn, from the free one upwards.
    home_bonus_costs: tuple[int, ...] = (0, 5, 10, 15, 30, 60)

    # Morale moves one part in `morale_parts` of the way to 1, a half or 0.
    starting_morale: float = 0.5
    morale_parts: int = 6

    # Gaining skill. Table 14's minutes are running totals.
    coaching_slots: int = 4
    coaching_fee: int = 25
    coaching_minutes: int = 45
    otf_cps: int = 2
    most_points_used: int = 7
    bonus_margin: int = 3  # For the captain's bonus and for a Leader.
    captain_minutes: int = 45
    seasoning: tuple[int, ...] = (90, 180, 270, 360, 540, 720, 1080)
    keeper_seasoning: tuple[int, ...] = (90, 180, 270, 360, 450, 585, 720)

    # Endurance. Table 15 is by age from 0, and its last figure holds for anyone older.
    most_endurance: int = 100
    recovery: tuple[int, ...] = (40, 45, 45, 43, 43, 40, 40, 35, 35, 30)
    athletic_recovery: int = 5
    post_match_injury: float = 0.02
    post_match_losses: tuple[tuple[int, int], ...] = ((10, 50), (20, 35), (30, 15))  # EL, weight.

    # Table 16: the nth threshold costs n matches.
    suspension_dps: int = 10

    # Blowouts.
    blowout_margin: int = 6
    blowout_share: int = 50
    blowout_fine: int = 120

    # Table 32, as CPs and k. The last row holds for every later bonus.
    mvp_matches: int = 3
    mvp_points: int = 7
    mvp_bonuses: tuple[tuple[int, int], ...] = ((1, 25), (1, 25), (1, 0), (1, 0), (0, 25))

    # Absence.
    notice_hours: int = 0
    assistant_memory: int = 5
    nmr_warnings: tuple[int, ...] = (5, 10)
    new_manager_sessions: int = 2
