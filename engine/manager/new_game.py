"""A new game: identical squads at invented clubs, with the first preseason open."""

from functools import partial
from itertools import product

from engine.dice import Dice
from engine.inputs import Size
from engine.journal import OPENING_BALANCE
from engine.manager.clubs import Club, new_player
from engine.manager.match.terms import RosterPosition
from engine.manager.season.leagues import SIZE_LIMITS
from engine.manager.season.start import start_season
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.names.clubs import Names, club_identities
from engine.names.people import PLAYER_NAMES
from engine.problems import refuse_errors
from engine.season.calendar import ScheduledSession
from engine.season.shape import new_clubs_dice, reshape

# The age and SL of each player.
FIRST_SQUAD: dict[RosterPosition, tuple[tuple[int, int], ...]] = {
    "GK": ((4, 19), (1, 10)),
    "SW": ((7, 14),),
    "DF": ((5, 19), (3, 17), (2, 13), (6, 12), (1, 10), (0, 3)),
    "MF": ((4, 18), (6, 16), (8, 13), (3, 12), (1, 10), (0, 3)),
    "WG": ((2, 14), (7, 13)),
    "FW": ((3, 21), (5, 17), (2, 11), (0, 3)),
}


def new_game(size: Size, seed: str, settings: Settings | None = None) -> Game:
    refuse_errors(SIZE_LIMITS.check(size))
    game = empty_game(seed, settings)
    seats = list(product(range(size.leagues), range(size.divisions), range(size.clubs)))
    identities = club_identities(len(seats), Dice(seed, "clubs"))
    taken: set[str] = set()
    for (league, division, _), names in zip(seats, identities, strict=True):
        found_club(game, league + 1, division + 1, names, taken)
    start_season(game, game.season, seed)
    return game


def empty_game(seed: str, settings: Settings | None, season: int = 1) -> Game:
    """A game with no clubs. Add them, and then call `start_season`."""
    return Game(
        settings=settings or Settings(),
        session=ScheduledSession(season=season, number=0, kind="preseason", name="Preseason"),
        name_offset=Dice(seed, "names").between(0, PLAYER_NAMES // 10),
    )


def reshape_leagues(game: Game, seed: str) -> None:
    """Add and remove clubs and divisions, as the GM has planned."""
    finished = {
        club: (division.division or 0, game.clubs[club].last_place or 0)
        for division in game.divisions
        for club in division.groups[""]
    }
    found = partial(found_club, game, taken=game.names_in_use())
    reshape(game, SIZE_LIMITS, finished, found, new_clubs_dice(game, seed))
    for club in game.clubs.values():
        club.rivals = [rival for rival in club.rivals if rival in game.clubs]


def found_club(game: Game, league: int, division: int, names: Names, taken: set[str]) -> Club:
    """Add a computer club with a first squad and an opening balance."""
    club = game.add_club(names, league, division)
    for position, players in FIRST_SQUAD.items():
        for age, skill in players:
            club.sign(new_player(game.new_identity(taken), position, age, skill))
    game.credit(club, game.settings.season.opening_cash, "k", OPENING_BALANCE)
    return club
