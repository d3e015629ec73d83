"""The GM's names for divisions and cups. A competition's key never changes."""

import re
from collections.abc import Mapping
from dataclasses import replace

from engine.competitions.records import GivenName
from engine.game import AnyGame
from engine.names.spelling import same_name
from engine.names.validity import name_fault
from engine.problems import Problem

# A play-off's round has its division's name in it, and a final's session has its cup's.
MAX_DIVISION_NAME, MAX_CUP_NAME = 40, 55


def without_the(name: str) -> str:
    """The name as it is written after "the", such as "Vase" for "The Vase"."""
    return re.sub("(?i)^the ", "", name)


def max_name_length(kind: str) -> int:
    return MAX_DIVISION_NAME if kind == "division" else MAX_CUP_NAME


def is_same_name(one: str, other: str) -> bool:
    return same_name(without_the(one), without_the(other))


def present_names(game: AnyGame) -> dict[str, str]:
    """The name of each competition of this season, and of each cup that is planned, by key."""
    held = {each.key: each.name for each in game.competitions}
    return held | {cup.key: cup.name for cup in game.own_cups}


def division_name(game: AnyGame, league: int, number: int) -> str:
    """The name of a division, even one that won't exist until next season."""
    place = league, number
    names = (each.name for each in game.divisions if (each.league, each.division) == place)
    return next(names, f"Division {number}")


def name_problems(game: AnyGame, key: str, name: str, longest: int) -> list[Problem]:
    if fault := name_fault(name, longest):
        return [Problem("name", f"The name {fault}.")]
    if not any(map(str.isalpha, name)):
        return [Problem("name", "The name needs at least one letter.")]
    return [
        Problem("name", f"Another competition is called {taken}.")
        for other, taken in present_names(game).items()
        if other != key and is_same_name(name, taken)
    ]


def replace_names(text: str, changes: Mapping[str, str]) -> str:
    """Replace each old name with its new one. All change at once, so two names can be swapped."""
    new = {without_the(old): without_the(name) for old, name in changes.items()}
    pattern = "|".join(map(re.escape, sorted(new, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda old: new[old[0]], text) if new else text


def renamed_session(name: str, changes: Mapping[str, str]) -> str:
    """A session that is named after a final, such as "Session 22: the Manager Cup final"."""
    number, _, occasion = name.partition(": ")
    finals = {
        f"the {without_the(old)} final": f"the {without_the(new)} final"
        for old, new in changes.items()
    }
    return f"{number}: {finals[occasion]}" if occasion in finals else name


def renamed_round(name: str, changes: Mapping[str, str]) -> str:
    """A play-off's round, such as "Division 2 promotion play-off"."""
    for old, new in changes.items():
        if rest := re.fullmatch(rf"{re.escape(old)}(, places .*| \w+ play-off)", name):
            return new + rest[1]
    return name


def rename(game: AnyGame, former: Mapping[str, str], names: Mapping[str, str]) -> None:
    """Both mappings are by key. They may include competitions that are no longer held."""
    for key, name in names.items():
        given = game.given_names.pop(key, None)
        original = given.original if given else former[key]
        if name != original:
            game.given_names[key] = GivenName(name=name, original=original)
    for competition in game.competitions:
        competition.name = names.get(competition.key, competition.name)
    for cup in game.own_cups:
        cup.name = names.get(cup.key, cup.name)
    changes = {former[key]: name for key, name in names.items()}
    _rename_sessions(game, changes)
    game.session = replace(game.session, name=renamed_session(game.session.name, changes))
    for fixture in game.fixtures:
        fixture.round = renamed_round(fixture.round, changes)


def apply_given_names(game: AnyGame) -> None:
    """Call this when a new season's competitions have been made with the rulebook's names."""
    for competition in game.competitions:
        if given := game.given_names.get(competition.key):
            game.given_names[competition.key] = replace(given, original=competition.name)
            competition.name = given.name
    name_sessions(game)


def name_sessions(game: AnyGame) -> None:
    """Call this when the calendar has been made with the rulebook's names."""
    _rename_sessions(game, {given.original: given.name for given in game.given_names.values()})


def _rename_sessions(game: AnyGame, changes: Mapping[str, str]) -> None:
    game.calendar = [replace(s, name=renamed_session(s.name, changes)) for s in game.calendar]
