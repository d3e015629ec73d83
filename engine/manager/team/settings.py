"""The numbers of rosters, coaching and what follows a match."""

from dataclasses import dataclass

from engine.settings import Heading, fixed, setting


@dataclass(frozen=True, kw_only=True)
class TeamSettings:
    ROSTERS = Heading("Rosters")
    fewest_players: int = setting(21, "Fewest players on a roster", (1, 60))
    most_players: int = setting(26, "Most players on a roster", (1, 60))
    most_multi_position: int = setting(5, "Most multi-position players", (0, 1000))
    shortest_name: int = setting(2, "Shortest player's name", (1, 40), "characters")
    longest_name: int = setting(19, "Longest player's name", (1, 40), "characters")
    youth_skill: int = setting(3, "A new youth's SL", (1, 40))
    youth_price: int = setting(30, "Price of a youth", (0, 1000), "k")
    youths_a_season: int = setting(4, "Most youths signed in a season", (0, 1000))
    youth_embargo: int = setting(10, "A new youth's embargo", (0, 1000), "appearances")

    ROBIN_HOOD = Heading("Robin Hood")
    most_cash: int = setting(4000, "Most cash that a club may hold", (1, 1_000_000), "k")
    most_cps: int = setting(70, "Most CPs that a club may hold", (0, 1000))

    PRESEASON = Heading("Preseason")
    # Tables 17 and 18.
    cp_price: int = setting(40, "Price of a CP", (0, 1000), "k")
    cheap_cps: int = setting(50, "CPs on sale at that price", (0, 1000))
    dear_cp_price: int = setting(100, "Price of each further CP", (0, 1000), "k")
    captain_age: int = setting(5, "Youngest age for a captain", (1, 9))
    rivals: int = setting(2, "Rivals that a club names", (0, 10))
    two_rivals_from: int = setting(
        12, "With fewer clubs than this, each names one rival", (0, 1000)
    )
    ability_age: int = setting(3, "Youngest age for a special ability", (1, 9))
    swansong_age: int = setting(9, "Age for a Swansong", (1, 9))
    swansong_skill: int = setting(3, "SL gained by a Swansong", (0, 10))
    bosman_age: int = setting(1, "Age of a Bosman pick", (1, 9))
    bosman_skills: tuple[int, ...] = setting(
        (9, 10, 10, 11, 11, 11, 12, 12, 12, 13, 13, 13),
        "SL of the Bosman pick, from first place to last",
        (1, 40),
    )
    bosman_embargo: int = setting(10, "A Bosman pick's embargo", (0, 1000), "appearances")

    GATE_RECEIPTS = Heading("Gate receipts")
    capacity: int = setting(40_000, "Seats in a stadium", (1, 200_000))
    visiting_following: int = setting(25, "Away crowd at full morale", (0, 100), "% of the seats")
    neutral_following: int = setting(
        40, "Each crowd at a neutral ground", (0, 100), "% of the seats"
    )
    tv_money: int = setting(144, "TV money for a match, which the clubs share", (0, 1000), "k")
    ticket_pounds: int = setting(2, "Takings from each spectator", (0, 100), "£")
    friendly_gate: int = setting(10, "Gate for a friendly", (0, 1000), "k")
    paid_friendlies: int = setting(3, "Friendlies in a season that earn a gate", (0, 1000))
    # Table 19.
    home_bonus_costs: tuple[int, ...] = setting(
        (0, 5, 10, 15, 30, 60),
        "Cost of each point of home bonus, from the free one up",
        (0, 1000),
        "k",
    )

    MORALE = Heading("Morale")
    starting_morale: float = setting(0.5, "Morale at the start of a season", (0, 1))
    # A win moves morale towards 1, a draw towards a half, and a defeat towards 0.
    morale_parts: int = setting(6, "A result moves morale one part in", (1, 100))

    GAINING_SKILL = Heading("Gaining skill")
    coaching_slots: int = setting(4, "Coaching slots in a match", (0, 10))
    coaching_fee: int = setting(25, "Fee for each slot after the first", (0, 1000), "k")
    coaching_minutes: int = setting(45, "Minutes that a player needs to be coached", (0, 1000))
    otf_cps: int = setting(2, "Cost of a point of OTF", (0, 1000), "CPs")
    most_points_used: int = setting(7, "Most Points Used by a player in a season", (0, 10))
    bonus_margin: int = setting(
        3, "Winning margin for a captain's or Leader's bonus", (0, 1000), "goals"
    )
    captain_minutes: int = setting(45, "Minutes that a captain needs for his bonus", (0, 1000))
    # Table 14.
    seasoning: tuple[int, ...] = setting(
        (90, 180, 270, 360, 540, 720, 1080),
        "Total minutes for each level of a youth's seasoning",
        (1, 10_000),
    )
    keeper_seasoning: tuple[int, ...] = setting(
        (90, 180, 270, 360, 450, 585, 720),
        "Total minutes for each level of a youth GK's seasoning",
        (1, 10_000),
    )
    # New players, order forms and reports are built on this.
    most_endurance: int = fixed(100, (1, 100))

    ENDURANCE = Heading("Endurance")
    # Table 15. The last number also applies to any older player.
    recovery: tuple[int, ...] = setting(
        (40, 45, 45, 43, 43, 40, 40, 35, 35, 30),
        "EL recovered after a match, at each age from 0",
        (1, 100),
    )
    athletic_recovery: int = setting(5, "Extra EL recovered by an Athletic player", (0, 1000))
    post_match_injury: float = setting(
        0.02, "Chance of an injury after a match", (0, 1), "1 is certain"
    )
    post_match_losses: tuple[tuple[int, int], ...] = setting(
        ((10, 50), (20, 35), (30, 15)),
        "Injuries after a match",
        (0, 1000),
        "EL lost, then chance out of their total",
        numbered="Injury",
    )

    SUSPENSIONS = Heading("Suspensions and blowouts")
    # Table 16. The first suspension is for one match, the second for two, and so on.
    suspension_dps: int = setting(10, "DPs between one suspension and the next", (1, 100))
    blowout_margin: int = setting(6, "Margin of defeat that is a blowout", (0, 1000), "goals")
    blowout_share: int = setting(
        50, "Fined if it fielded less than this share of its strength", (0, 100), "%"
    )
    blowout_fine: int = setting(120, "Fine for a blowout", (0, 1000), "k")

    MVP_BONUSES = Heading("MVP bonuses")
    mvp_matches: int = setting(3, "Matches in the run that earns one", (1, 50))
    mvp_points: int = setting(7, "Points needed from those matches", (0, 1000))
    # Table 32.
    mvp_bonuses: tuple[tuple[int, int], ...] = setting(
        ((1, 25), (1, 25), (1, 0), (1, 0), (0, 25)),
        "A season's bonuses (CPs, then k). The last repeats",
        (0, 1000),
        numbered="Bonus",
    )

    ABSENCE = Heading("Absence")
    notice_hours: int = setting(0, "Notice of absence needed", (0, 1000), "hours")
    assistant_memory: int = setting(5, "Matches that the Assistant Coach remembers", (1, 50))
    nmr_warnings: tuple[int, ...] = setting(
        (5, 10), "NMRs in a season at which the GM is warned", (0, 1000)
    )
    new_manager_sessions: int = setting(
        2, "First sessions missed by a new manager before a warning", (1, 50)
    )
