"""What must be true of any game between sessions. Each rule set's audit adds its own limits.

The audit is the only definition of a valid game. Moving in, importing and corrections all refuse a
game in which it finds a fault.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from engine.competitions.checks import own_cup_faults
from engine.game import AnyGame
from engine.names.spelling import name_key
from engine.names.validity import name_fault
from engine.season.fixtures import MAX_MEETING_TWICE
from engine.words import session_name


def shared_faults(game: AnyGame) -> list[str]:
    return [
        *_people(game),
        *_clubs(game),
        *_divisions(game),
        *_fixtures(game),
        *own_cup_faults(game),
        *_lots(game),
    ]


def outside(name: str, *limits: tuple[str, float, float | None, float | None]) -> Iterator[str]:
    """A fault for each value that is out of range. A limit is (label, value, least, most)."""
    for what, value, least, most in limits:
        if least is not None and value < least:
            yield f"{name}: {what} is {value}, below the least of {least}."
        elif most is not None and value > most:
            yield f"{name}: {what} is {value}, above the most of {most}."


def _people(game: AnyGame) -> Iterator[str]:
    everyone = game.everyone()
    for number, count in Counter(player.number for player in everyone).items():
        if count > 1:
            yield f"Player {number} is in {count} places at once."
    for person in everyone:
        if fault := name_fault(person.name):
            yield f"The name of player {person.number} {fault}."


def _clubs(game: AnyGame) -> Iterator[str]:
    for name, count in _repeated(club.name for club in game.clubs.values()):
        yield f"{count} clubs are called {name}."
    for club in game.clubs.values():
        for what in ("name", "stadium", "nickname"):
            if fault := name_fault(getattr(club, what)):
                yield f"The {what} of club {club.number} {fault}."
        for name, count in _repeated(player.name for player in club.players):
            yield f"{club.name}: {count} players are called {name}."


def _repeated(names: Iterable[str]) -> Iterator[tuple[str, int]]:
    spellings = defaultdict(list)
    for name in names:
        spellings[name_key(name)].append(name)
    return ((same[0], len(same)) for same in spellings.values() if len(same) > 1)


def _divisions(game: AnyGame) -> Iterator[str]:
    meetings = defaultdict(list)
    for fixture in game.fixtures:
        meetings[fixture.competition].append(tuple(sorted(fixture.clubs)))
    for division in game.divisions:
        # The GM can swap a venue, so one club may host both matches.
        clubs, pairs = sorted(division.groups[""]), sorted(meetings[division.key])
        once = list(combinations(clubs, 2))
        # A big division that moved in may be meeting twice, as it did before the move.
        if pairs == sorted(once * 2):
            continue
        if len(clubs) <= MAX_MEETING_TWICE:
            yield f"{division.name}: the clubs don't all meet twice."
        elif pairs != once:
            yield f"{division.name}: the clubs don't all meet once."


def _fixtures(game: AnyGame) -> Iterator[str]:
    for fixture in game.fixtures:
        name = f"Match {fixture.number}, in {session_name(fixture.session)},"
        if fixture.home == fixture.away or not all(club in game.clubs for club in fixture.clubs):
            yield f"{name} is not between two of the game's clubs."
        if (fixture.result is None) != (fixture.session >= game.session.number):
            yield f"{name} was {'played early' if fixture.result else 'never played'}."
        if fixture.result and fixture.decider != "none" and fixture.winner is None:
            yield f"{name} needed a winner, and has none."


def _lots(game: AnyGame) -> Iterator[str]:
    for lot in game.lots:
        if (lot.season, lot.session) != (game.season, game.session.number):
            yield f"Lot {lot.number} is on sale, but not in the open session."
        if lot.seller is not None and (lot.seller not in game.clubs or not lot.player):
            yield f"Lot {lot.number} has a seller, but is not a player of one of the game's clubs."
