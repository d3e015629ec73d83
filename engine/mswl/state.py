"""What MSWL United remembers about players, clubs and the game."""

from dataclasses import dataclass, field

from engine import clubs, game
from engine.lots import Lot
from engine.mswl.settings import Settings

# Youth ages come just before age I, so that aging is always one more.
SBY, APP = -1, 0


@dataclass(kw_only=True)
class Player(clubs.Player):
    """His position is his type: Gk, Sw, Df, Mf or Fw."""

    fitness: int = 0
    progress: int = 0  # A youth's matches towards his next level.
    dps: int = 0
    ban: int = 0  # Matches still to serve.

    @property
    def is_youth(self) -> bool:
        return self.age <= APP


@dataclass(kw_only=True)
class Club(clubs.Club[Player]):
    players: list[Player] = field(default_factory=list)
    staff: list[Player] = field(default_factory=list)


@dataclass(kw_only=True)
class Game(game.Game[Club, Player]):
    settings: Settings
    clubs: dict[int, Club] = field(default_factory=dict)
    free_players: list[Player] = field(default_factory=list)
    lots: list[Lot[Player]] = field(default_factory=list)
    transfers_open: bool = True  # False from the transfer deadline until aging.
