"""What both rule sets' checks of their settings share. A path is such as "money.tax_bands"."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from operator import attrgetter

from engine.bounds import out_of_range
from engine.problems import Problem

Range = tuple[float, float]
# What must hold between settings: the field to blame, whether it holds, and the rule in words.
Agreement = tuple[str, bool, str]


def changed_though_fixed(settings: object, rulebook: object, fixed: Iterable[str]) -> list[Problem]:
    return [
        Problem(path, "This can't be changed in a game that has begun.")
        for path in sorted(fixed)
        if attrgetter(path)(settings) != attrgetter(path)(rulebook)
    ]


def range_of(path: str, ranges: Mapping[str, Range], usual: Range) -> Range:
    """`ranges` goes by the names of fields. A field's range holds for all that is within it."""
    return next((ranges[name] for name in path.split(".") if name in ranges), usual)


def bad_numbers(
    settings: object, rulebook: object, ranges: Mapping[str, Range], usual: Range
) -> list[Problem]:
    """Every number is in its range, and every table has the rows of the rulebook's."""

    def check(path: str, value: object, default: object) -> Iterator[Problem]:
        if value == default:
            return
        if isinstance(value, int | float):
            yield from out_of_range(path, "This setting", value, *range_of(path, ranges, usual))
        elif isinstance(value, Mapping) and isinstance(default, Mapping):
            if value.keys() != default.keys():
                yield Problem(path, f"This table needs exactly these rows: {', '.join(default)}.")
                return
            for key, item in value.items():
                yield from check(f"{path}.{key}", item, default[key])
        elif isinstance(value, tuple):
            for index, item in enumerate(value):
                yield from check(f"{path}.{index}", item, None)
        elif is_dataclass(value):
            for name in (field.name for field in fields(value)):
                inner = f"{path}.{name}" if path else name
                own, standard = getattr(value, name), getattr(default, name, None)
                yield from check(inner, own, standard)

    return list(check("", settings, rulebook))


def backwards(spans: Mapping[str, tuple[int, int]]) -> list[Problem]:
    return [
        Problem(path, "Give the lower number first.")
        for path, (low, high) in spans.items()
        if low > high
    ]


def contradictions(agreements: Iterable[Agreement]) -> list[Problem]:
    """Settings that can be played but make no sense. A game may have been stored with some."""
    return [Problem(path, rule, warning=True) for path, kept, rule in agreements if not kept]


def never_rises(path: str, prizes: Sequence[float]) -> Agreement:
    kept = list(prizes) == sorted(prizes, reverse=True)
    return path, kept, "A lower place can't earn more than a higher one."


def draw_within_win(path: str, draw: int, win: int) -> Agreement:
    return path, draw <= win, f"A draw can't be worth more than a win, which is worth {win}."
