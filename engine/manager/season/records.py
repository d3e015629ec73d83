"""The stored records of a season: its plan, its referees and its players' figures."""

from dataclasses import dataclass

from engine.manager.season.settings import Discipline


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The session in which each thing happens. A list of rounds has one session for each round."""

    league_rounds: tuple[int, ...] = ()
    league_cup_groups: tuple[int, ...] = ()
    league_cup_knockouts: tuple[int, ...] = ()
    manager_cup_groups: tuple[int, ...] = ()
    manager_cup_knockouts: tuple[int, ...] = ()
    play_offs: int | None = None
    auctions: tuple[int, ...] = ()
    trades_close: int = 0  # The first session without trading.

    @property
    def final(self) -> int:
        """The session of the Manager Cup final, which is the season's last match."""
        return self.manager_cup_knockouts[-1]


@dataclass(kw_only=True)
class RefereeRecord:
    number: int
    name: str
    nationality: str
    discipline: Discipline
    homer: bool
    first_season: int
    last_season: int
    retired: bool = False
    # His latest rolls. His next rolls fall near them. None until his first match.
    discipline_trend: int | None = None
    homer_trend: int | None = None
    # His career in competitive matches.
    matches: int = 0
    yellow: int = 0
    red: int = 0
    penalties: int = 0


@dataclass(slots=True, kw_only=True)
class PlayerRecord:
    """A player's competitive matches this season, as far as the awards need them."""

    name: str
    club: int  # The last club that he played for.
    youth: bool
    matches: int = 0
    minutes: int = 0
    dps: int = 0
    goals: int = 0
    # The remaining fields count league matches only.
    league_matches: int = 0
    league_minutes: int = 0
    league_dps: int = 0
    rating_hundredths: int = 0  # The total of his ratings.
    minutes_in_goal: int = 0
    shots_faced: int = 0
    conceded: int = 0
    # His club's matches from before it moved in, which don't count towards the qualifying minutes.
    unrated_matches: int = 0
