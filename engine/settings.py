"""Checks on any rule set's settings. A setting's path is dotted, such as "money.tax_bands.0"."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from operator import attrgetter

from engine.problems import Problem

# The lowest and highest value, by path. A path covers all under it that have no range of their own.
Ranges = Mapping[str, tuple[float, float]]


def out_of_range(
    value: object, ranges: Ranges, limits: tuple[float, float], path: str = ""
) -> Iterator[Problem]:
    low, high = limits = ranges.get(path, limits)
    if isinstance(value, int | float) and not low <= value <= high:
        yield Problem(path, f"This setting must be from {low:,} to {high:,}, not {value:,}.")
    for key, part in _parts(value):
        yield from out_of_range(part, ranges, limits, f"{path}.{key}" if path else str(key))


def changed_though_fixed(settings: object, rulebook: object, fixed: Iterable[str]) -> list[Problem]:
    return [
        Problem(path, "This can't be changed in a game that has begun.")
        for path in sorted(fixed)
        if attrgetter(path)(settings) != attrgetter(path)(rulebook)
    ]


def under(part: str, problems: Iterable[Problem]) -> list[Problem]:
    return [replace(problem, field=f"{part}.{problem.field}") for problem in problems]


def _parts(value: object) -> Iterable[tuple[object, object]]:
    if is_dataclass(value):
        return [(field.name, getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, Mapping):
        return value.items()
    return enumerate(value) if isinstance(value, tuple) else ()
