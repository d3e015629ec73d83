"""The state of a game of MSWL United."""

from dataclasses import dataclass, field

from engine import game
from engine.market.lots import AuctionLot
from engine.mswl.clubs import Club, Player
from engine.mswl.settings import CompetitionSettings, Settings
from engine.names.clubs import Names


@dataclass(kw_only=True)
class Scorer:
    """A player's league goals in one division. They still count if he leaves the game."""

    division: int
    player: int
    name: str
    club: int  # The club that he last scored for.
    goals: int = 0


@dataclass(frozen=True, kw_only=True)
class CupPlan:
    """How a cup goes on in the season in which its league moved in."""

    since: int  # The session that was open at the move.
    # The clubs that were still in it. None leaves that to the groups, or to the FA Cup.
    clubs: list[int] | None
    stage: int  # The first round that was still to be drawn.
    sessions: list[int]  # One for that round, and one for each later round.
    by_the_book: bool  # False for a plain knockout, which has no seeding and no replays.


@dataclass(kw_only=True)
class Game(game.BaseGame[Club, Player]):
    settings: Settings
    clubs: dict[int, Club] = field(default_factory=dict)
    free_players: list[Player] = field(default_factory=list)
    lots: list[AuctionLot[Player]] = field(default_factory=list)
    transfers_open: bool = True  # False from the transfer deadline until aging.
    scorers: list[Scorer] = field(default_factory=list)
    # These list clubs, best first, after the Alan Parr Cup's groups or the play-offs are played.
    parr_seeding: list[int] = field(default_factory=list)
    play_off_ranking: list[int] = field(default_factory=list)
    cup_plans: dict[str, CupPlan] = field(default_factory=dict)
    # The old settings, if new ones have replaced them in the close season.
    played_under: Settings | None = None

    @property
    def season_rules(self) -> Settings:
        """The settings that this season was played with.

        New rules don't change the tables, prizes or NMRs of the season that is ending.
        """
        return self.played_under or self.settings

    @property
    def league_rules(self) -> CompetitionSettings:
        return self.season_rules.competitions

    @property
    def league_clubs(self) -> list[Club]:
        return [club for club in self.clubs.values() if club.seat != "non-league"]

    def add_club(self, names: Names, division: int) -> Club:
        """Add a computer club with no players. Division 0 is the non-league."""
        club = Club(
            number=self.last_club_number + 1,
            name=names.name,
            stadium=names.stadium,
            nickname=names.nickname,
            division=division,
            seat="computer" if division else "non-league",
        )
        self.clubs[club.number] = club
        return club

    def new_player(self, position: str, age: int, skill: int, purpose: str = "") -> Player:
        """Make a player who has no club yet. He has the starting fitness for his age."""
        number, name, _nationality = self.new_identity(purpose=purpose)
        player = Player(number=number, name=name, position=position, age=age, skill=skill)
        self.reset_fitness(player)
        return player

    def reset_fitness(self, player: Player) -> None:
        fresh = player.is_youth and not player.is_stand_in
        player.fitness = self.settings.fitness.youth_start if fresh else 0
