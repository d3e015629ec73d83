"""A club's name, stadium and nickname: its manager chooses them, and the GM may alter them."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from engine.clubs import Club
from engine.game import AnyGame
from engine.names.clubs import Names
from engine.names.spelling import same_name, tidy
from engine.problems import Problem, refuse_errors

SHORTEST, LONGEST = 2, 40
NEW_NAMES = "New names"  # The topic of the news that announces them.


def bad_name(field: str, name: str) -> Iterator[Problem]:
    if not SHORTEST <= len(name) <= LONGEST:
        yield Problem(field, f"A name has {SHORTEST} to {LONGEST} characters, not {len(name)}.")
    elif not name.isprintable() or not any(map(str.isalpha, name)):
        yield Problem(field, "A name needs letters, and can have no invisible characters.")


def name_club(game: AnyGame, club: Club[Any], wanted: Names) -> None:
    names = Names(**{field: tidy(text) for field, text in asdict(wanted).items()})
    problems = [each for field, text in asdict(names).items() for each in bad_name(field, text)]
    problems += [
        Problem("name", f"There is already a club called {other.name}.")
        for other in game.clubs.values()
        if other is not club and same_name(other.name, names.name)
    ]
    refuse_errors(problems)
    club.name, club.stadium, club.nickname = names.name, names.stadium, names.nickname
