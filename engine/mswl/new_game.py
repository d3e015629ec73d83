"""A new game: its size, its clubs and their first squads."""

from collections import Counter

from engine.dice import Dice
from engine.inputs import Size
from engine.journal import OPENING_BALANCE
from engine.mswl.clubs import APP, SBY, Club
from engine.mswl.match import OUTFIELD
from engine.mswl.season.calendar import season_sessions
from engine.mswl.season.divisions import league_table
from engine.mswl.season.start import build_calendar, open_session
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.youth import make_up_the_squad
from engine.names.clubs import Names, club_identities
from engine.names.people import PLAYER_NAMES
from engine.problems import Refused, refuse_errors
from engine.season.shape import SizeLimits, new_clubs_dice, reshape

FULL_SIZE = Size(divisions=3, clubs=10)
MAX_DIVISIONS, MIN_CLUBS, MAX_CLUBS, NON_LEAGUE_CLUBS = 4, 4, 20, 2
SIZE_LIMITS = SizeLimits(
    leagues=1, divisions=MAX_DIVISIONS, fewest_clubs=MIN_CLUBS, most_clubs=MAX_CLUBS
)

# Type, age and Skill Level. A league club also gets two schoolboys.
_OUTFIELDERS = ((1, 8), (2, 10), (3, 9), (4, 8), (APP, 4))
_LEAGUE_SQUAD = (
    ("Gk", 2, 10),
    ("Gk", 1, 6),
    ("Sw", 3, 9),
    *((area, age, skill) for area in OUTFIELD for age, skill in _OUTFIELDERS),
)
# This squad is about as strong as the bottom of Division 3 in the first half of a season.
_NON_LEAGUE_SQUAD = (
    ("Gk", 3, 10),
    ("Sw", 3, 9),
    *((area, age, skill) for area in OUTFIELD for age, skill in ((1, 9), (2, 10), (3, 9), (4, 8))),
    *((area, APP, 4) for area in ("Gk", "Df", "Df", "Mf", "Mf", "Mf", "Fw", "Fw")),
)


def new_game(size: Size, seed: str, settings: Settings | None = None) -> Game:
    refuse_errors(SIZE_LIMITS.check(size))
    dice = Dice(seed, "founding")
    game = empty_game(dice, settings)
    divisions = [d for d in range(1, size.divisions + 1) for _ in range(size.clubs)]
    divisions += [0] * NON_LEAGUE_CLUBS
    for division, names in zip(divisions, club_identities(len(divisions), dice), strict=True):
        found_club(game, division, names, dice)
    start_game(game, seed)
    for club in game.clubs.values():
        make_up_the_squad(game, club)
    return game


def empty_game(dice: Dice, settings: Settings | None, season: int = 1) -> Game:
    """A game with no clubs. Add them, and then call `start_game`."""
    return Game(
        settings=settings or Settings(),
        session=season_sessions(season)[0],
        name_offset=dice.between(0, PLAYER_NAMES - 1),
    )


def found_club(game: Game, division: int, names: Names, dice: Dice) -> Club:
    """Add a computer club with a starting squad and balances."""
    club = game.add_club(names, division)
    squad = list(_LEAGUE_SQUAD if division else _NON_LEAGUE_SQUAD)
    if division:
        skill = game.settings.youth.starting_skill
        squad += [(area, SBY, skill) for area in dice.shuffled(OUTFIELD)[:2]]
        game.credit(club, game.settings.squad.starting_cash, "k", OPENING_BALANCE)
        game.credit(club, game.settings.squad.gpps, "GPP", OPENING_BALANCE)
    club.players = [
        game.new_player(area, age, _within_limits(skill, game.settings))
        for area, age, skill in squad
    ]
    return club


def first_skill(club: Club, position: str, age: int, settings: Settings) -> int:
    """The Skill Level that such a player has in a new club's squad, or else as a new youth."""
    squad = _LEAGUE_SQUAD if club.division else _NON_LEAGUE_SQUAD
    skills = (skill for *kind, skill in squad if kind == [position, age])
    return _within_limits(next(skills, settings.youth.starting_skill), settings)


def _within_limits(skill: int, settings: Settings) -> int:
    return min(max(skill, settings.match.min_skill), settings.match.max_skill)


def reshape_league(game: Game, seed: str) -> None:
    """Add and remove clubs and divisions, as the GM has planned."""
    dice = new_clubs_dice(game, seed)
    finished = {
        row.club: (rank, place)
        for rank, division in enumerate(game.divisions, 1)
        for place, row in enumerate(league_table(game, division).rows, 1)
    }

    def found(league: int, division: int, names: Names) -> Club:
        return found_club(game, division, names, dice)

    reshape(game, SIZE_LIMITS, finished, found, dice)


def check_divisions(game: Game) -> None:
    """Refuse divisions or non-league clubs that a season can't be played with."""
    sizes = Counter(club.division for club in game.league_clubs)
    count = max(sizes, default=0)
    for division in range(1, max(count, 1) + 1):
        refuse_errors(SIZE_LIMITS.check(Size(divisions=count, clubs=sizes[division])))
    if len(game.clubs) - len(game.league_clubs) != NON_LEAGUE_CLUBS:
        raise Refused(f"The cups need exactly {NON_LEAGUE_CLUBS} non-league clubs.")


def start_game(game: Game, seed: str) -> None:
    """Open session 1 of the game's season, with the clubs that are now in each division."""
    check_divisions(game)
    build_calendar(game, game.season, seed)
    open_session(game, 1, seed)
