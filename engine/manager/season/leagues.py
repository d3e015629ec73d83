"""Which leagues and divisions a game has, the sizes allowed, and their names."""

from collections.abc import Iterable

from engine.manager.clubs import Club
from engine.problems import Problem
from engine.season.shape import SizeLimits

LEAGUE_NAMES = (
    "Northern",
    "Southern",
    "Eastern",
    "Western",
    "Central",
    "Coastal",
    "Highland",
    "Island",
)
MAX_LEAGUES = len(LEAGUE_NAMES)
MAX_DIVISIONS = 4
MIN_CLUBS, USUAL_CLUBS, MAX_CLUBS = 4, 12, 20
SIZE_LIMITS = SizeLimits(
    leagues=MAX_LEAGUES, divisions=MAX_DIVISIONS, fewest_clubs=MIN_CLUBS, most_clubs=MAX_CLUBS
)

# Each league's divisions, top first, and the clubs in each.
Pyramids = dict[int, list[list[int]]]


def check_leagues(clubs: Iterable[Club]) -> list[Problem]:
    """Whether these clubs' leagues and divisions can make a season."""
    clubs = list(clubs)
    if strays := [
        Problem(
            "divisions",
            f"{club.name} must be in one of leagues 1 to {MAX_LEAGUES} "
            f"and one of divisions 1 to {MAX_DIVISIONS}.",
        )
        for club in clubs
        if not (1 <= club.league <= MAX_LEAGUES and 1 <= club.division <= MAX_DIVISIONS)
    ]:
        return strays
    return [
        Problem(
            "clubs",
            f"Division {division} of league {league} has {len(members)} clubs, "
            f"and needs {MIN_CLUBS} to {MAX_CLUBS}.",
        )
        for league, divisions in (pyramids(clubs) or {1: [[]]}).items()
        for division, members in enumerate(divisions, 1)
        if not MIN_CLUBS <= len(members) <= MAX_CLUBS
    ]


def pyramids(clubs: Iterable[Club]) -> Pyramids:
    leagues: Pyramids = {}
    for club in sorted(clubs, key=lambda club: club.league):
        divisions = leagues.setdefault(club.league, [])
        divisions.extend([] for _ in range(club.division - len(divisions)))
        divisions[club.division - 1].append(club.number)
    return leagues


def league_key(league: int, key: str) -> str:
    """The first league's keys have no prefix, so they stay the same if a second league is added."""
    return key if league == 1 else f"{LEAGUE_NAMES[league - 1].lower()}-{key}"


def league_title(league: int, title: str, *, leagues: int) -> str:
    return title if leagues == 1 else f"{LEAGUE_NAMES[league - 1]} {title}"
