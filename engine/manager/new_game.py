"""A new game: identical squads at invented clubs, with the first preseason open."""

from itertools import product

from engine.calendar import Session
from engine.club_names import Names
from engine.dice import Dice
from engine.inputs import Size
from engine.manager.clubs import Club, Player
from engine.manager.match.terms import RosterPosition
from engine.manager.season.leagues import SIZE_LIMITS
from engine.manager.season.start import start_season
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.naming import names_in_use, unused_identity
from engine.names import PLAYER_NAMES, club_identities
from engine.problems import refuse_errors
from engine.shape import reshape

# Age and SL.
FIRST_SQUAD: dict[RosterPosition, tuple[tuple[int, int], ...]] = {
    "GK": ((4, 19), (1, 10)),
    "SW": ((7, 14),),
    "DF": ((5, 19), (3, 17), (2, 13), (6, 12), (1, 10), (0, 3)),
    "MF": ((4, 18), (6, 16), (8, 13), (3, 12), (1, 10), (0, 3)),
    "WG": ((2, 14), (7, 13)),
    "FW": ((3, 21), (5, 17), (2, 11), (0, 3)),
}


def new_game(size: Size, seed: str) -> Game:
    refuse_errors(SIZE_LIMITS.check(size))
    game = empty_game(Settings(), seed)
    seats = list(product(range(size.leagues), range(size.divisions), range(size.clubs)))
    identities = club_identities(len(seats), Dice(seed, "clubs"))
    for (league, division, _), (name, stadium, nickname) in zip(seats, identities, strict=True):
        club = Club(
            number=len(game.clubs) + 1,
            name=name,
            stadium=stadium,
            nickname=nickname,
            league=league + 1,
            division=division + 1,
        )
        game.clubs[club.number] = club
        equip_club(game, club)
    start_season(game, game.season, seed)
    return game


def empty_game(settings: Settings, seed: str, season: int = 1) -> Game:
    """A game with no clubs. Add them, and then call `start_season`."""
    return Game(
        settings=settings,
        session=Session(season=season, number=0, kind="preseason", name="Preseason"),
        name_offset=Dice(seed, "names").between(0, PLAYER_NAMES // 10),
    )


def reshape_leagues(game: Game, seed: str) -> None:
    """Add and remove the clubs and divisions that the GM has planned to."""
    finished = {
        club: (division.division or 0, game.clubs[club].last_place or 0)
        for division in game.divisions
        for club in division.groups[""]
    }
    taken = names_in_use(game)

    def found(league: int, division: int, names: Names) -> Club:
        club = Club(
            number=game.last_club_number + 1,
            name=names.name,
            stadium=names.stadium,
            nickname=names.nickname,
            league=league,
            division=division,
        )
        game.clubs[club.number] = club
        equip_club(game, club, taken)
        return club

    reshape(game, SIZE_LIMITS, finished, found, Dice(seed, "new clubs"))
    for club in game.clubs.values():
        club.rivals = [rival for rival in club.rivals if rival in game.clubs]


def equip_club(game: Game, club: Club, taken: set[str] | None = None) -> None:
    """Give a new club its first squad and opening balance, avoiding any names `taken`."""
    for position, players in FIRST_SQUAD.items():
        for age, skill in players:
            number, name, nationality = unused_identity(game, taken or set())
            club.sign(
                Player(
                    number=number,
                    name=name,
                    nationality=nationality,
                    position=position,
                    age=age,
                    skill=skill,
                )
            )
    game.credit(club, game.settings.season.opening_cash, "k", "Opening balance")
