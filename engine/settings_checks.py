"""The checks of settings that both rule sets use."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass

from engine.bounds import out_of_range
from engine.problems import Problem, under
from engine.settings import Range, descriptions

# A rule between settings: the path to report, whether the rule holds, and the rule in words.
Agreement = tuple[str, bool, str]


def changed_though_fixed(settings: object, defaults: object) -> Iterator[Problem]:
    for name, about in descriptions(type(settings)).items():
        value, default = getattr(settings, name), getattr(defaults, name)
        if about.is_group:
            yield from under(name, changed_though_fixed(value, default))
        elif about.is_fixed and value != default:
            yield Problem(name, "This can't be changed in a game that has begun.")


def bad_numbers(settings: object, defaults: object) -> Iterator[Problem]:
    """Each number that is out of its range, and each table that lacks the default's rows."""
    if settings == defaults:
        return
    for name, about in descriptions(type(settings)).items():
        value, default = getattr(settings, name), getattr(defaults, name)
        if about.is_group:
            yield from under(name, bad_numbers(value, default))
        elif value != default:
            yield from _bad_value(name, value, default, about.limits)


def _bad_value(path: str, value: object, default: object, limits: Range) -> Iterator[Problem]:
    if isinstance(value, int | float):
        yield from out_of_range(path, "This setting", value, *limits)
    elif isinstance(value, Mapping) and isinstance(default, Mapping):
        if value.keys() != default.keys():
            yield Problem(path, f"This table needs exactly these rows: {', '.join(default)}.")
            return
        for key, item in value.items():
            yield from _bad_value(f"{path}.{key}", item, default[key], limits)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _bad_value(f"{path}.{index}", item, None, limits)
    elif is_dataclass(value):
        for name in (each.name for each in fields(value)):
            yield from _bad_value(f"{path}.{name}", getattr(value, name), None, limits)


def errors(agreements: Iterable[Agreement]) -> list[Problem]:
    """A season can't be played with settings that break one of these rules."""
    return [Problem(path, rule) for path, kept, rule in agreements if not kept]


def contradictions(agreements: Iterable[Agreement]) -> list[Problem]:
    """Settings that can be played but make no sense. These only warn, as old games have some."""
    return [Problem(path, rule, warning=True) for path, kept, rule in agreements if not kept]


def never_rises(path: str, prizes: Sequence[float]) -> Agreement:
    kept = list(prizes) == sorted(prizes, reverse=True)
    return path, kept, "A lower place can't earn more than a higher one."


def draw_within_win(path: str, draw: int, win: int) -> Agreement:
    return path, draw <= win, f"A draw can't be worth more than a win, which is worth {win}."
