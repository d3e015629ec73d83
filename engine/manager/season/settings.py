"""The numbers of competitions, referees, awards and New Season Setup."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.inputs import Contribution
from engine.season.settings import PostLengths, paid_post_lengths, participation_setting
from engine.settings import Description, Heading, group, setting

Discipline = Literal["loose", "fair", "strict"]


@dataclass(frozen=True, kw_only=True)
class CupRewards:
    """What a cup gives its champion, runner-up, semi-finalists and quarter-finalists."""

    cps: tuple[int, ...] = field(metadata={"setting": Description(limits=(0, 1000), unit="CPs")})
    morale_bonus: tuple[float, ...] = field(
        metadata={"setting": Description(limits=(0, 1), unit="morale bonus")}
    )


@dataclass(frozen=True, kw_only=True)
class RefereeSettings:
    REFEREES = Heading("Referees")
    spare: int = setting(2, "Spare referees, beyond one for every two clubs", (0, 50))
    discipline_weights: Mapping[Discipline, int] = setting(
        {"loose": 25, "fair": 50, "strict": 25},
        "Chance of each kind of referee",
        (0, 1000),
        "out of their total",
    )
    homer_percent: int = setting(30, "Chance that a referee favours the home side", (0, 100), "%")
    career: tuple[int, int] = setting((4, 10), "Shortest and longest career", (1, 50), "seasons")
    # Table 27.
    discipline_ranges: Mapping[Discipline, tuple[int, int]] = setting(
        {"loose": (-50, -17), "fair": (-16, 16), "strict": (17, 50)},
        "Lowest and highest strictness of each kind",
        (-50, 50),
        "%",
    )
    homer_range: tuple[int, int] = setting((15, 50), "Lowest and highest home bias", (0, 50), "%")
    trend_reach: int = setting(
        5, "Furthest that a referee strays from his trend", (0, 1000), "points"
    )


@dataclass(frozen=True, kw_only=True)
class SeasonSettings:
    LEAGUE_TABLES = Heading("League tables")
    win_points: int = setting(3, "Points for a win", (0, 1000))
    draw_points: int = setting(1, "Points for a draw", (0, 1000))
    clubs_per_promotion_place: int = setting(
        4, "One club goes straight up for every this many", (2, 12)
    )

    CALENDAR = Heading("The calendar")
    group_size: int = setting(6, "Clubs in a cup group", (4, 12))
    # The best of the other clubs fill any places that are left in the knockout rounds.
    group_qualifiers: int = setting(2, "Clubs that qualify from each group", (2, 4))
    seeding_players: int = setting(
        16, "Best players whose SL seeds the groups (16 for T16)", (1, 60)
    )
    # A short league has fewer.
    knockout_sessions: int = setting(4, "Sessions kept for each cup's knockout rounds", (0, 10))
    # These come between the two cups.
    double_sessions: int = setting(2, "Sessions with two league rounds", (0, 1000))
    # The other auctions follow the League Cup and the Manager Cup's groups.
    first_auction: int = setting(2, "Session of the first auction", (1, 3))
    trading_sessions_after_last_auction: int = setting(
        1, "Sessions of trading after the last auction", (0, 1000)
    )
    preseason_friendlies: int = setting(3, "Most friendlies for a club in preseason", (0, 1000))
    knockout_friendlies: int = setting(
        1, "Most friendlies for a club in a knockout session", (0, 1000)
    )

    PRIZES = Heading("Prizes, from the winner down")
    # Tables 9 to 12.
    manager_cup: CupRewards = group(
        CupRewards(cps=(5, 3, 2, 1), morale_bonus=(0.12, 0.10, 0.07, 0.05)), "Manager Cup"
    )
    league_cup: CupRewards = group(
        CupRewards(cps=(4, 2, 1), morale_bonus=(0.10, 0.07, 0.05)), "League Cup"
    )
    league_morale_bonus: tuple[float, ...] = setting(
        (0.10, 0.07, 0.05, 0.03), "A division", (0, 1), "morale bonus"
    )
    most_morale_bonus: float = setting(0.20, "Largest morale bonus in all", (0, 1))

    INCOME = Heading("Income")
    opening_cash: int = setting(2500, "A new club's cash", (0, 100_000), "k")
    free_cps: int = setting(2, "Free CPs each season", (0, 1000))
    full_season_matches: int = setting(32, "Matches in a full season", (0, 1000))
    tv_money_per_missing_match: int = setting(
        90, "TV money for each match short of that", (0, 1000), "k"
    )
    participation_pay: Mapping[Contribution, int] = participation_setting(
        {
            "article": 5,
            "blog": 3,
            "forum": 1,
            "wall": 1,
            "match-comment": 1,
            "auction-comment": 1,
            "trade-comment": 1,
            "prediction": 1,
        },
        (0, 1000),
    )
    most_participation_pay: int = setting(
        20, "Most pay for taking part in a session", (0, 1000), "k"
    )
    paid_post_lengths: PostLengths = paid_post_lengths()
    best_contributor_bonus: int = setting(50, "Best Contributor's prize", (0, 1000), "k")

    AWARDS = Heading("Awards")
    qualifying_minutes_percent: int = setting(
        50, "Share of league minutes needed to qualify", (0, 100), "%"
    )
    gloves_save_weight: float = setting(
        0.75, "Golden Gloves: points for each 1% of shots saved", (0, 1000)
    )
    gloves_shot_weight: float = setting(
        0.25, "Golden Gloves: points for each shot faced", (0, 1000)
    )

    NEW_SEASON_SETUP = Heading("New Season Setup")
    aging_percent: tuple[int, ...] = setting(
        (0, 10, 10, 15, 15, 20, 20, 25, 25),
        "SL lost after playing at each age from 0 to 8",
        (0, 100),
        "%",
    )
    star_skill: int = setting(23, "SL above which a star loses more", (0, 1000))
    star_aging_percent: int = setting(
        50, "Share of his levels above that which he loses too", (0, 100), "%"
    )
    otf_kept_percent: int = setting(70, "OTF kept for next season", (0, 100), "%")
    close_season_recovery: int = setting(160, "EL recovered between seasons", (0, 1000))

    referees: RefereeSettings = group(RefereeSettings(), "Referees")

    @property
    def last_age(self) -> int:
        """The age at which a player plays his final season."""
        return len(self.aging_percent)
