"""A season's sessions, competitions and fixtures."""

from dataclasses import dataclass, field
from typing import Literal, assert_never

from engine.words import session_in_sentence

SessionKind = Literal["preseason", "regular", "play-off", "awards", "auction"]
CompetitionKind = Literal["division", "cup", "play-off", "friendly"]
Decider = Literal["none", "shootout", "extra-time"]


@dataclass(frozen=True, kw_only=True)
class Ballot:
    """An award that managers vote on. The candidates are clubs."""

    key: str
    title: str
    gm_may_choose: bool = False  # The GM may name the winner, in place of the vote.
    judges_kits: bool = False


@dataclass(frozen=True, kw_only=True)
class ScheduledSession:
    season: int
    number: int
    kind: SessionKind = "regular"
    name: str  # Such as "Session 3" or "First close-season auction".
    ballots: tuple[Ballot, ...] = ()  # Polls that close at this session's deadline.

    @property
    def in_sentence(self) -> str:
        return session_in_sentence(self.name)

    @property
    def follows_last_match(self) -> bool:
        """Whether this session comes after all of its season's matches."""
        match self.kind:
            case "awards" | "auction":
                return True
            case "preseason" | "regular" | "play-off":
                return False
            case _:
                assert_never(self.kind)


@dataclass(frozen=True, kw_only=True)
class Adjustment:
    """Points that the GM has given to a club in a table, or taken from it if below 0."""

    club: int
    points: int
    reason: str


@dataclass(kw_only=True)
class ScheduledCompetition:
    key: str  # A slug that is the same every season, such as "division-1".
    name: str
    kind: CompetitionKind
    league: int | None = None  # None if it is open to every league.
    division: int | None = None
    # The clubs in each table, by group name. A division is one group with the name "".
    groups: dict[str, list[int]] = field(default_factory=dict)
    byes: list[int] = field(default_factory=list)  # Clubs that skip the first knockout round.
    adjustments: list[Adjustment] = field(default_factory=list)
    # The order of level clubs. It is kept once a ruling ranks them again, so no lot is drawn twice.
    toss: list[int] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Result:
    home_goals: int
    away_goals: int
    home_shootout: int | None = None
    away_shootout: int | None = None
    extra_time: bool = False


@dataclass(frozen=True, kw_only=True)
class Award:
    """Why the GM awarded a match to one side, and what that replaced."""

    reason: str
    played: Result
    through: int | None = None  # In a cup, the club that had gone through.
    replay: "Fixture | None" = None  # The replay that it called off.


@dataclass(kw_only=True)
class Fixture:
    number: int  # Unique in the game.
    season: int
    session: int
    competition: str
    round: str  # Such as "Round 7", "Group B, match 2" or "Semi-final".
    # Knockout rounds count from 1, and a replay has the stage of its tie. Other matches have 0.
    stage: int = 0
    home: int
    away: int
    neutral: bool = False
    decider: Decider = "none"
    # For a second leg that moved in with its league: this home and away club's goals in the first.
    first_leg: tuple[int, int] | None = None
    referee: int | None = None  # None if the rule set appoints no referees.
    result: Result | None = None  # The result that counts, which may be an awarded one.
    award: Award | None = None

    @property
    def clubs(self) -> tuple[int, int]:
        return self.home, self.away

    def opponent(self, club: int) -> int:
        return self.away if club == self.home else self.home

    def is_home_to(self, club: int) -> bool:
        """Whether the club plays at home. On neutral ground, neither club does."""
        return club == self.home and not self.neutral

    def goals(self, club: int) -> tuple[int, int]:
        """Goals for and against `club` in this match, which must have been played."""
        assert self.result is not None
        score = self.result.home_goals, self.result.away_goals
        return score if club == self.home else (score[1], score[0])

    @property
    def home_lead(self) -> int:
        """How many goals the home club is ahead on aggregate at kick-off. It may be below 0."""
        return self.first_leg[0] - self.first_leg[1] if self.first_leg else 0

    @property
    def winner(self) -> int | None:
        """The club that won, by shootout or on aggregate if need be. None if drawn or unplayed."""
        if (result := self.result) is None:
            return None
        kicks = (result.home_shootout or 0) - (result.away_shootout or 0)
        goals = result.home_goals - result.away_goals
        # An award gives the whole tie. A forfeit that makes it level is followed by no shootout.
        lead = kicks or goals + (0 if self.award else self.home_lead) or goals
        return None if not lead else self.home if lead > 0 else self.away


def knockout_rounds(clubs: int) -> int:
    """How many rounds a knockout among this many clubs has."""
    return (clubs - 1).bit_length()
