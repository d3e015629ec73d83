"""Every number in MSWL United's rules. The defaults are the rulebook's."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.bases import BaseSettings
from engine.inputs import Contribution
from engine.mswl.market.settings import MarketSettings
from engine.mswl.match import MatchSettings
from engine.mswl.optional.settings import OptionalSettings
from engine.mswl.season.calendar import LAST_REGULAR
from engine.season.settings import PostLengths, paid_post_lengths, participation_setting
from engine.settings import Heading, group, setting


@dataclass(frozen=True, kw_only=True)
class SquadSettings:
    SQUADS = Heading("Squads")
    # A non-league club starts with 22 players.
    fewest_players: int = setting(18, "Fewest players in a squad", (11, 22))
    # With a limit below 30, squads would start the season too big.
    most_players: int = setting(30, "Most players in a squad", (30, 60))
    # A player of this age or more loses as many Skill Levels as his new age.
    decline_age: int = setting(2, "Age from which aging costs Skill Levels", (1, 10))
    starting_cash: int = setting(500, "A new club's cash", (0, 100_000), "k")
    gpps: int = setting(30, "GPPs for a season", (0, 1000))


@dataclass(frozen=True, kw_only=True)
class FitnessSettings:
    FITNESS = Heading("Fitness")
    lowest_fit: int = setting(-2, "Lowest Fitness Modifier that counts as fit", (-20, 0))
    youth_start: int = setting(2, "A youth's starting Fitness Modifier", (0, 100))
    fatigue_matches: int = setting(3, "Matches in a session that tire an outfield player", (1, 10))
    keeper_fatigue_matches: int = setting(4, "Matches in a session that tire a Gk", (1, 10))
    fatigue_loss: int = setting(1, "Fitness lost by a tired player", (0, 100))
    rest_gain: int = setting(1, "Fitness regained by a rested player", (0, 100))
    coaching_gain: int = setting(1, "Fitness gained by coaching", (0, 100))


@dataclass(frozen=True, kw_only=True)
class DisciplineSettings:
    DISCIPLINARY_POINTS = Heading("Disciplinary Points")
    booking_dps: int = setting(4, "DPs for a booking", (0, 100))
    dismissal_dps: int = setting(10, "DPs for a sending-off", (0, 100))
    dps_per_ban: int = setting(10, "DPs between one ban and the next", (1, 1000))


@dataclass(frozen=True, kw_only=True)
class CoachingSettings:
    COACHING_POINTS = Heading("Coaching Points")
    cps_per_fit_senior: int = setting(1, "CPs a session for each fit senior player", (0, 100))
    cps_per_win: int = setting(10, "CPs for a win", (0, 100))
    cps_per_draw: int = setting(5, "CPs for a draw", (0, 100))
    most_carried: int = setting(15, "Most CPs carried to the next session", (0, 1000))

    SPENDING = Heading("Spending them")
    age_one_levels: int = setting(5, "Most levels coached in a season at age I", (0, 100))
    older_levels: int = setting(3, "Most levels coached in a season when older", (0, 100))
    youth_fitness_cost: int = setting(1, "Cost of a point of a youth's fitness", (0, 100), "CPs")


@dataclass(frozen=True, kw_only=True)
class YouthSettings:
    DISCOVERY = Heading("Discovery")
    schoolboy_quota: int = setting(6, "SBYs that a club may discover in a season", (0, 100))
    apprentice_quota: int = setting(6, "APPs that a club may discover in a season", (0, 100))
    starting_skill: int = setting(2, "A new youth's Skill Level", (0, 100))

    PROGRESS = Heading("Progress")
    schoolboy_matches_per_level: int = setting(3, "Matches for a SBY to gain a level", (1, 100))
    apprentice_matches_per_level: int = setting(4, "Matches for an APP to gain a level", (1, 100))
    schoolboy_matches_per_session: int = setting(1, "Most matches a session for a SBY", (1, 10))
    apprentice_matches_per_session: int = setting(2, "Most matches a session for an APP", (1, 10))
    grade: int = setting(5, "Skill Level that an APP needs to make the grade", (0, 100))


@dataclass(frozen=True, kw_only=True)
class StaffSettings:
    BACKROOM_BOYS = Heading("Backroom boys")
    conversion_age: int = setting(5, "Youngest age at which a player can become one", (1, 20))
    last_age: int = setting(2, "Age after which one retires", (1, 20))
    coach_discount: int = setting(1, "CPs that a Coach saves on each level", (0, 100))
    effective_youth_coaches: int = setting(2, "Most Youth Coaches that have an effect", (0, 100))


@dataclass(frozen=True, kw_only=True)
class NmrSettings:
    NMR = Heading("No moves received")
    notice_hours: int = setting(48, "Notice of absence needed", (0, 1000), "hours")
    gpps_lost: int = setting(1, "GPPs lost for an NMR", (0, 100))
    warning_at: int = setting(2, "NMRs in a season at which the GM is warned", (0, 100))

    SLOTS = Heading("Youth Coach slots for a club with an NMR")
    slots: int = setting(5, "Slots, all used after the last regular session", (0, 100))
    slots_per_schoolboy: int = setting(1, "Most slots for one SBY", (0, 100))
    slots_per_apprentice: int = setting(2, "Most slots for one APP", (0, 100))
    schoolboy_skill_bar: int = setting(5, "A SBY gets none from this Skill Level…", (0, 100))
    schoolboy_matches_bar: int = setting(1, "…and this many matches towards the next", (0, 100))
    apprentice_skill_bar: int = setting(10, "An APP gets none from this Skill Level", (0, 100))


@dataclass(frozen=True, kw_only=True)
class CompetitionSettings:
    LEAGUE = Heading("League")
    win_points: int = setting(3, "Points for a win", (0, 100))
    draw_points: int = setting(1, "Points for a draw", (0, 100))
    promoted: int = setting(
        3, "Clubs promoted and relegated (a third of a division at most)", (0, 100)
    )

    ALAN_PARR_CUP = Heading("Alan Parr Cup")
    # Some groups have only three clubs.
    parr_qualifiers: int = setting(2, "Clubs that qualify from each group", (1, 3))

    YOUTH_CUP = Heading("Youth Cup")
    # A non-league club has only eight youths.
    youth_cup_youths: int = setting(8, "Youths that a side must field", (0, 8))
    youth_cup_fine: int = setting(40, "Fine for each one short", (0, 100_000), "k")


@dataclass(frozen=True, kw_only=True)
class CalendarSettings:
    MARKET = Heading("The market and tax")
    last_auction_session: int = setting(6, "Last session with an auction", (0, LAST_REGULAR))
    auction_lots: int = setting(8, "Lots in each of those auctions", (0, 50))
    close_season_lots: int = setting(10, "Lots in each close-season auction", (0, 50))
    transfer_deadline_session: int = setting(
        8, "Session whose deadline ends transfers", (1, LAST_REGULAR)
    )
    tax_session: int = setting(8, "Session in which tax is taken", (1, LAST_REGULAR))


@dataclass(frozen=True, kw_only=True)
class MoneySettings:
    """The rulebook has three divisions, so the figures for a fourth are ours."""

    INCOME = Heading("Income and prizes")
    session_income: tuple[int, ...] = setting(
        (95, 80, 65, 50), "Income a session, for Divisions 1 to 4", (0, 100_000), "k"
    )
    league_prizes: tuple[tuple[int, ...], ...] = setting(
        (
            (500, 300, 150),
            (300, 200, 100),
            (200, 100, 50),
            (100, 50, 25),
        ),
        "League prizes, from first place down",
        (0, 100_000),
        "k",
        numbered="Division",
    )
    fa_cup_prizes: tuple[int, int, int] = setting(
        (400, 250, 200), "FA Cup: winner, runner-up, semi-finalist", (0, 100_000), "k"
    )
    fa_shield_prizes: tuple[int, int, int] = setting(
        (200, 75, 0), "FA Shield: winner, runner-up, semi-finalist", (0, 100_000), "k"
    )
    alan_parr_cup_prizes: tuple[int, int, int] = setting(
        (250, 150, 75), "Alan Parr Cup: winner, runner-up, semi-finalist", (0, 100_000), "k"
    )
    youth_cup_prizes: tuple[int, int, int] = setting(
        (150, 75, 0), "Youth Cup: winner, runner-up, semi-finalist", (0, 100_000), "k"
    )
    leading_scorer: int = setting(25, "A division's leading scorer", (0, 100_000), "k")
    coach_of_the_season: int = setting(25, "Coach of the Season", (0, 100_000), "k")

    TAX = Heading("Tax and taking part")
    tax_bands: tuple[tuple[int, int], ...] = setting(
        ((3500, 10), (4500, 20), (5500, 30)),
        "Tax bands",
        (0, 100_000),
        "lowest balance in k, then % taken",
        numbered="Band",
    )
    participation: Mapping[Contribution, int] = participation_setting(
        {
            "article": 5,
            "blog": 5,
            "forum": 5,
            "match-comment": 3,
            "auction-comment": 3,
            "wall": 3,
            "trade-comment": 3,
        },
        (0, 100_000),
    )
    most_participation: int = setting(
        10, "Most pay for taking part in a session", (0, 100_000), "k"
    )
    paid_post_lengths: PostLengths = paid_post_lengths()


@dataclass(frozen=True, kw_only=True)
class Settings(BaseSettings):
    match: MatchSettings = group(MatchSettings(), "Match")
    market: MarketSettings = group(MarketSettings(), "Market")
    squad: SquadSettings = group(SquadSettings(), "Squad")
    fitness: FitnessSettings = group(FitnessSettings(), "Fitness")
    discipline: DisciplineSettings = group(DisciplineSettings(), "Discipline")
    coaching: CoachingSettings = group(CoachingSettings(), "Coaching")
    youth: YouthSettings = group(YouthSettings(), "Youth")
    staff: StaffSettings = group(StaffSettings(), "Staff")
    nmr: NmrSettings = group(NmrSettings(), "NMR")
    competitions: CompetitionSettings = group(CompetitionSettings(), "Competitions")
    calendar: CalendarSettings = group(CalendarSettings(), "Calendar")
    money: MoneySettings = group(MoneySettings(), "Money")
    optional: OptionalSettings = group(OptionalSettings(), "Optional rules")
