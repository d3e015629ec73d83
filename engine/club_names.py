"""A club's name, stadium and nickname. Its manager chooses them, and the GM may change them."""

from collections.abc import Iterator
from dataclasses import asdict

from engine.clubs import AnyClub
from engine.game import AnyGame
from engine.names.clubs import Names
from engine.names.spelling import same_name, tidy
from engine.names.validity import name_fault
from engine.problems import Problem, refuse_errors

NEW_NAMES = "New names"  # The topic of the news that announces them.


def bad_name(field: str, name: str) -> Iterator[Problem]:
    """The problems with a name that someone has just typed."""
    if fault := name_fault(name):
        yield Problem(field, f"The name {fault}.")
    elif len(name) < 2 or not any(map(str.isalpha, name)):
        yield Problem(field, "A name needs at least 2 characters, and one must be a letter.")


def name_club(game: AnyGame, club: AnyClub, wanted: Names) -> None:
    """Check and set a club's names.

    Only the names that change are checked. The others may have come with a league that moved in.
    """
    names = {field: tidy(text) for field, text in asdict(wanted).items()}
    changed = {field: text for field, text in names.items() if text != getattr(club, field)}
    refuse_errors(each for field, text in changed.items() for each in bad_name(field, text))
    set_names(game, club, Names(**names))


def set_names(game: AnyGame, club: AnyClub, names: Names) -> None:
    """Set names that have passed their checks. Refuses a club name that another club has."""
    problems = [
        Problem("name", f"There is already a club called {other.name}.")
        for other in game.clubs.values()
        if other is not club and names.name != club.name and same_name(other.name, names.name)
    ]
    refuse_errors(problems)
    club.name, club.stadium, club.nickname = names.name, names.stadium, names.nickname
