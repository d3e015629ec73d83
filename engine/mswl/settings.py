"""Every number in MSWL United's rules. The defaults are the rulebook's."""

from dataclasses import dataclass, field

from engine.bases import BaseSettings
from engine.inputs import Contribution
from engine.mswl.market.settings import MarketSettings
from engine.mswl.match import MatchSettings
from engine.season.participation import PostLengths


@dataclass(frozen=True, kw_only=True)
class SquadSettings:
    fewest_players: int = 18
    most_players: int = 30
    decline_age: int = 2  # From this age on, aging costs a player his new age in Skill Levels.
    starting_cash: int = 500
    gpps: int = 30


@dataclass(frozen=True, kw_only=True)
class FitnessSettings:
    lowest_fit: int = -2
    youth_start: int = 2
    fatigue_matches: int = 3
    keeper_fatigue_matches: int = 4
    fatigue_loss: int = 1
    rest_gain: int = 1
    coaching_gain: int = 1


@dataclass(frozen=True, kw_only=True)
class DisciplineSettings:
    booking_dps: int = 4
    dismissal_dps: int = 10
    dps_per_ban: int = 10


@dataclass(frozen=True, kw_only=True)
class CoachingSettings:
    cps_per_fit_senior: int = 1
    cps_per_win: int = 10
    cps_per_draw: int = 5
    most_carried: int = 15
    age_one_levels: int = 5  # The most that coaching may add in a season, as is the next.
    older_levels: int = 3
    youth_fitness_cost: int = 1


@dataclass(frozen=True, kw_only=True)
class YouthSettings:
    schoolboy_quota: int = 6
    apprentice_quota: int = 6
    starting_skill: int = 2
    schoolboy_matches_per_level: int = 3
    apprentice_matches_per_level: int = 4
    schoolboy_matches_per_session: int = 1
    apprentice_matches_per_session: int = 2
    grade: int = 5  # The Skill Level that an apprentice needs by the season's end.


@dataclass(frozen=True, kw_only=True)
class StaffSettings:
    conversion_age: int = 5
    last_age: int = 2
    coach_discount: int = 1
    effective_youth_coaches: int = 2


@dataclass(frozen=True, kw_only=True)
class NmrSettings:
    notice_hours: int = 48
    gpps_lost: int = 1
    warning_at: int = 2
    slots: int = 5
    slots_per_schoolboy: int = 1
    slots_per_apprentice: int = 2
    # A youth at or above these gets no slot.
    schoolboy_skill_bar: int = 5
    schoolboy_matches_bar: int = 1
    apprentice_skill_bar: int = 10


@dataclass(frozen=True, kw_only=True)
class CompetitionSettings:
    win_points: int = 3
    draw_points: int = 1
    promoted: int = 3  # But never more than a third of either division.
    parr_qualifiers: int = 2  # From each group of the Alan Parr Cup.
    youth_cup_youths: int = 8
    youth_cup_fine: int = 40


@dataclass(frozen=True, kw_only=True)
class CalendarSettings:
    last_auction_session: int = 6
    auction_lots: int = 8
    close_season_lots: int = 10
    transfer_deadline_session: int = 8  # Deals end at this session's deadline.
    tax_session: int = 8


def _participation() -> dict[Contribution, int]:
    return {
        "article": 5,
        "blog": 5,
        "forum": 5,
        "match-comment": 3,
        "auction-comment": 3,
        "wall": 3,
        "trade-comment": 3,
    }


@dataclass(frozen=True, kw_only=True)
class MoneySettings:
    """In k. The rulebook has three divisions, so the figures for a fourth are ours."""

    session_income: tuple[int, ...] = (95, 80, 65, 50)
    league_prizes: tuple[tuple[int, ...], ...] = (
        (500, 300, 150),
        (300, 200, 100),
        (200, 100, 50),
        (100, 50, 25),
    )
    # For the winner, the runner-up and each beaten semi-finalist.
    fa_cup_prizes: tuple[int, int, int] = (400, 250, 200)
    fa_shield_prizes: tuple[int, int, int] = (200, 75, 0)
    alan_parr_cup_prizes: tuple[int, int, int] = (250, 150, 75)
    youth_cup_prizes: tuple[int, int, int] = (150, 75, 0)
    leading_scorer: int = 25
    coach_of_the_season: int = 25
    # Each row is the lowest balance of its band and the percentage taken.
    tax_bands: tuple[tuple[int, int], ...] = ((3500, 10), (4500, 20), (5500, 30))
    participation: dict[Contribution, int] = field(default_factory=_participation)
    most_participation: int = 10
    paid_post_lengths: PostLengths = field(default_factory=PostLengths)


@dataclass(frozen=True, kw_only=True)
class Settings(BaseSettings):
    match: MatchSettings = field(default_factory=MatchSettings)
    market: MarketSettings = field(default_factory=MarketSettings)
    squad: SquadSettings = field(default_factory=SquadSettings)
    fitness: FitnessSettings = field(default_factory=FitnessSettings)
    discipline: DisciplineSettings = field(default_factory=DisciplineSettings)
    coaching: CoachingSettings = field(default_factory=CoachingSettings)
    youth: YouthSettings = field(default_factory=YouthSettings)
    staff: StaffSettings = field(default_factory=StaffSettings)
    nmr: NmrSettings = field(default_factory=NmrSettings)
    competitions: CompetitionSettings = field(default_factory=CompetitionSettings)
    calendar: CalendarSettings = field(default_factory=CalendarSettings)
    money: MoneySettings = field(default_factory=MoneySettings)
