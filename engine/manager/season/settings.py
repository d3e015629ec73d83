"""The numbers of competitions, referees, awards and New Season Setup."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.inputs import Contribution
from engine.season.participation import PostLengths

Discipline = Literal["loose", "fair", "strict"]


@dataclass(frozen=True, kw_only=True)
class CupRewards:
    """By best finish: champion, runner-up, semi-finalist, quarter-finalist."""

    cps: tuple[int, ...]
    morale_bonus: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class RefereeSettings:
    spare: int = 2  # Beyond one for every two clubs.
    discipline_weights: Mapping[Discipline, int] = field(
        default_factory=lambda: {"loose": 25, "fair": 50, "strict": 25}
    )
    homer_percent: int = 30
    career: tuple[int, int] = (4, 10)  # Seasons.
    # Table 27.
    discipline_ranges: Mapping[Discipline, tuple[int, int]] = field(
        default_factory=lambda: {"loose": (-50, -17), "fair": (-16, 16), "strict": (17, 50)}
    )
    homer_range: tuple[int, int] = (15, 50)
    trend_reach: int = 5


@dataclass(frozen=True, kw_only=True)
class SeasonSettings:
    # Tables.
    win_points: int = 3
    draw_points: int = 1
    clubs_per_promotion_place: int = 4  # Three of twelve go up, and down, without a play-off.

    # The calendar.
    group_size: int = 6
    group_qualifiers: int = 2  # From each group. The best of the rest fill the bracket.
    seeding_players: int = 16  # Groups are seeded by the total SL of this many: the T16.
    knockout_sessions: int = 4  # Kept for each cup, where the league is long enough.
    double_sessions: int = 2  # Between the cups, with two league rounds each.
    first_auction: int = 2  # The others follow the League Cup and the Manager Cup's groups.
    trading_sessions_after_last_auction: int = 1
    preseason_friendlies: int = 3  # The most that a club may play.
    knockout_friendlies: int = 1  # The same, in each session of a cup's knockout phase.

    # Tables 9 to 12.
    manager_cup: CupRewards = CupRewards(cps=(5, 3, 2, 1), morale_bonus=(0.12, 0.10, 0.07, 0.05))
    league_cup: CupRewards = CupRewards(cps=(4, 2, 1), morale_bonus=(0.10, 0.07, 0.05))
    league_morale_bonus: tuple[float, ...] = (0.10, 0.07, 0.05, 0.03)
    most_morale_bonus: float = 0.20

    # Income.
    opening_cash: int = 2500
    free_cps: int = 2
    full_season_matches: int = 32
    tv_money_per_missing_match: int = 90
    participation_pay: Mapping[Contribution, int] = field(
        default_factory=lambda: {
            "article": 5,
            "blog": 3,
            "forum": 1,
            "wall": 1,
            "match-comment": 1,
            "auction-comment": 1,
            "trade-comment": 1,
            "prediction": 1,
        }
    )
    most_participation_pay: int = 20  # A session.
    paid_post_lengths: PostLengths = field(default_factory=PostLengths)
    best_contributor_bonus: int = 50

    # Awards.
    qualifying_minutes_percent: int = 50
    gloves_save_weight: float = 0.75
    gloves_shot_weight: float = 0.25

    # New Season Setup.
    aging_percent: tuple[int, ...] = (0, 10, 10, 15, 15, 20, 20, 25, 25)  # By the age just played.
    star_skill: int = 23
    star_aging_percent: int = 50  # Of each level above `star_skill`, lost as well.
    otf_kept_percent: int = 70
    close_season_recovery: int = 160

    referees: RefereeSettings = field(default_factory=RefereeSettings)

    @property
    def last_age(self) -> int:
        """The age at which a player plays his final season."""
        return len(self.aging_percent)
