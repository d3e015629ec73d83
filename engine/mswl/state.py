"""What MSWL United remembers about players, clubs and the game."""

from dataclasses import dataclass, field
from typing import cast

from engine import clubs, game
from engine.lots import Lot
from engine.mswl.match import Area, Totals
from engine.mswl.settings import CompetitionSettings, Settings

# Youth ages come just before age I, so that aging is always one more.
SBY, APP = -1, 0

_NUMERALS = ((10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def age_label(age: int) -> str:
    """SBY, APP, or Roman numerals."""
    if age <= APP:
        return "APP" if age == APP else "SBY"
    label = ""
    for worth, numeral in _NUMERALS:
        times, age = divmod(age, worth)
        label += numeral * times
    return label


@dataclass(kw_only=True)
class Player(clubs.Player):
    """His position is his type: Gk, Sw, Df, Mf or Fw."""

    fitness: int = 0
    progress: int = 0  # A youth's matches towards his next level.
    coached: int = 0  # Skill Levels gained by coaching this season.
    dps: int = 0
    ban: int = 0  # Matches still to serve.
    deferred_ban: int = 0  # How many of those came in session 10, and so wait for next season.

    @property
    def type(self) -> Area:
        """For a player, not a backroom boy."""
        return cast(Area, self.position)

    @property
    def is_youth(self) -> bool:
        return self.age <= APP

    @property
    def is_stand_in(self) -> bool:
        """The 0/0 SBY that a club is given when it is short for a Youth Cup tie."""
        return self.age == SBY and self.skill == 0

    @property
    def described(self) -> str:
        """Such as "Ray Frost (II/7 Mf)"."""
        return f"{self.name} ({age_label(self.age)}/{self.skill} {self.position})"


@dataclass(kw_only=True)
class Club(clubs.Club[Player]):
    players: list[Player] = field(default_factory=list)
    staff: list[Player] = field(default_factory=list)
    nmrs: int = 0  # This season's. Their cost and their slots stay with the club.
    # For each of them, the `took_over` of the manager who missed the deadline.
    nmrs_by: list[tuple[int, int] | None] = field(default_factory=list)
    # Discoveries. The count starts again at aging.
    schoolboys_found: int = 0
    apprentices_found: int = 0
    schoolboys_found_last_season: int = 0
    # In the last regular session, for the next one's CPs.
    wins: int = 0
    draws: int = 0
    # As published for its last match outside the Youth Cup. Computer managers study them.
    last_totals: Totals | None = None


@dataclass(kw_only=True)
class Scorer:
    """A player's league goals in one division. They stand even if he leaves the game."""

    division: int
    player: int
    name: str
    club: int  # The club that he last scored for.
    goals: int = 0


@dataclass(kw_only=True)
class Game(game.Game[Club, Player]):
    settings: Settings
    clubs: dict[int, Club] = field(default_factory=dict)
    free_players: list[Player] = field(default_factory=list)
    lots: list[Lot[Player]] = field(default_factory=list)
    transfers_open: bool = True  # False from the transfer deadline until aging.
    scorers: list[Scorer] = field(default_factory=list)
    # Clubs, best first, once the Alan Parr Cup's groups or the play-offs have been played.
    parr_seeding: list[int] = field(default_factory=list)
    play_off_ranking: list[int] = field(default_factory=list)
    # In the close season, once new rules have replaced them, the ones that the season had.
    played_under: Settings | None = None

    @property
    def league_rules(self) -> CompetitionSettings:
        """New rules don't change the tables of the season that is ending."""
        return (self.played_under or self.settings).competitions

    @property
    def league_clubs(self) -> list[Club]:
        return [club for club in self.clubs.values() if club.seat != "non-league"]

    def new_identity(self) -> tuple[int, str, str]:
        """Passes over names in use, which a league that moved in may have brought with it."""
        taken = {person.name for person in self.everyone()}
        while (identity := super().new_identity())[1] in taken:
            pass
        return identity

    def new_player(self, position: str, age: int, skill: int) -> Player:
        """At no club yet, and as fit as his age starts a season."""
        number, name, _nationality = self.new_identity()
        player = Player(number=number, name=name, position=position, age=age, skill=skill)
        self.reset_fitness(player)
        return player

    def reset_fitness(self, player: Player) -> None:
        fresh = player.is_youth and not player.is_stand_in
        player.fitness = self.settings.fitness.youth_start if fresh else 0
