"""The Manager's players and clubs."""

from dataclasses import dataclass, field

from engine import clubs
from engine.game import Identity
from engine.manager.match.terms import POSITION_NAMES, Ability, RosterPosition, Tactic

Formation = tuple[int, int, int, int, int]  # SW, DF, MF, WG and FW.

MULTI_POSITIONS = ("SD", "DM", "MA", "UT")
_MULTI_POSITION_NAMES = {
    "SD": "sweeper or defender",
    "DM": "defensive midfielder",
    "MA": "attacking midfielder",
    "UT": "all-rounder",
}


@dataclass(kw_only=True)
class Player(clubs.BasePlayer):
    position: RosterPosition
    nationality: str
    endurance: int = 100
    ability: Ability | None = None
    points_used: int = 0
    dps: int = 0
    ban: int = 0  # Matches still to serve.
    embargo: int = 0  # Appearances before he can be traded.
    seasoning_minutes: int = 0  # A youth's minutes in his own position.
    minutes_out_of_position: int = 0  # A senior's minutes out of position this season.
    # The club that released him, while he is in the non-league pool.
    released_by: int | None = None
    released_in: int | None = None  # The season in which he was released.

    @property
    def is_multi_position(self) -> bool:
        return self.position in MULTI_POSITIONS

    @property
    def position_name(self) -> str:
        names = {str(position): name for position, name in POSITION_NAMES.items()}
        return (names | _MULTI_POSITION_NAMES)[self.position]

    @property
    def is_youth(self) -> bool:
        return self.age == 0

    @property
    def is_available(self) -> bool:
        return self.endurance >= 0 and not self.ban

    def forget_season(self) -> None:
        """Clear this season's counts. A suspension is kept for next season."""
        self.points_used = self.dps = self.embargo = 0
        self.seasoning_minutes = self.minutes_out_of_position = 0


def new_player(identity: Identity, position: RosterPosition, age: int, skill: int) -> Player:
    number, name, nationality = identity
    return Player(
        number=number, name=name, nationality=nationality, position=position, age=age, skill=skill
    )


@dataclass(kw_only=True)
class Absences:
    """The missed deadlines of the club's present manager."""

    since: tuple[int, int] | None = None  # The club's `took_over` when this record began.
    nmrs: int = 0  # Matches without a line-up, this season.
    # Sessions missed since the manager arrived. None once they have sent any orders.
    silent_sessions: int | None = 0


@dataclass(kw_only=True)
class Club(clubs.BaseClub[Player]):
    players: list[Player] = field(default_factory=list)
    staff: list[Player] = field(default_factory=list)
    otf: int = 5
    morale: float = 0.5
    morale_bonus: float = 0.0
    captain: int | None = None
    # The clubs that this club has declared as rivals.
    rivals: list[int] = field(default_factory=list)
    # The club's place in its division last season, before any play-off.
    last_place: int | None = None
    last_division_size: int | None = None  # None means the size of its present division.
    # The tactic and formation at kick-off in its latest competitive matches, oldest first.
    recent_starts: list[tuple[Tactic, Formation]] = field(default_factory=list)
    absences: Absences = field(default_factory=Absences)
    streak: list[int] = field(default_factory=list)  # Points that count towards an MVP bonus.
    # These three count this season only.
    mvp_bonuses: int = 0
    youths_signed: int = 0
    paid_friendlies: int = 0
