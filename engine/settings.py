"""What both rule sets' checks of their settings share. A path is such as "money.tax_bands"."""

from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from engine.problems import Problem


def changed_though_fixed(settings: object, rulebook: object, fixed: Iterable[str]) -> list[Problem]:
    return [
        Problem(path, "This can't be changed in a game that has begun.")
        for path in sorted(fixed)
        if attrgetter(path)(settings) != attrgetter(path)(rulebook)
    ]


def under(part: str, problems: Iterable[Problem]) -> list[Problem]:
    return [replace(problem, field=f"{part}.{problem.field}") for problem in problems]
