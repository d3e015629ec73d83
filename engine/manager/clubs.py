"""What The Manager remembers about players and clubs."""

from dataclasses import dataclass, field

from engine import clubs

MULTI_POSITIONS = ("SD", "DM", "MA", "UT")


@dataclass(kw_only=True)
class Player(clubs.Player):
    nationality: str
    endurance: int = 100
    ability: str | None = None
    points_used: int = 0
    dps: int = 0
    ban: int = 0  # Matches still to serve.
    embargo: int = 0  # Appearances before he can be traded.
    released_by: int | None = None  # While he is in the non-league pool.
    released_in: int | None = None  # The season.

    @property
    def is_multi_position(self) -> bool:
        return self.position in MULTI_POSITIONS


@dataclass(kw_only=True)
class Club(clubs.Club[Player]):
    players: list[Player] = field(default_factory=list)
    staff: list[Player] = field(default_factory=list)
    otf: int = 5
    morale: float = 0.5
    morale_bonus: float = 0.0
    captain: int | None = None
    rivals: list[int] = field(default_factory=list)  # The clubs that this one has declared.
    last_place: int | None = None  # In its division last season, before any play-off.
