"""Listing a rule set's settings, and reading and replacing them by their dotted paths."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import reduce
from typing import TypeVar, cast, get_args, get_type_hints

from engine.bases import BaseSettings
from engine.problems import Problem, refuse_errors
from engine.settings import Description, Range, descriptions, headings

SettingsT = TypeVar("SettingsT", bound=BaseSettings)

SettingValue = float | tuple[float, ...]
Keys = tuple[str | int, ...]  # The names of fields, keys of mappings and indexes of tuples.


@dataclass(frozen=True, kw_only=True)
class Setting:
    """One number, one row of numbers or one switch that a GM may change."""

    keys: Keys
    heading: str
    label: str
    unit: str
    row: str  # Its name within the table that `label` names. Empty if it is not in a table.
    limits: Range
    default: SettingValue
    whole: bool  # Whether its numbers must be whole.
    length: int | None  # How many numbers the row must have, if its type says so.

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.heading, self.label_with_unit, self.row)))

    @property
    def path(self) -> str:
        """Such as "squad.gpps" or "money.tax_bands.0"."""
        return ".".join(map(str, self.keys))

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def label_with_unit(self) -> str:
        return f"{self.label} ({self.unit})" if self.unit else self.label

    def read(self, settings: BaseSettings) -> SettingValue:
        return cast(SettingValue, reduce(_child, self.keys, cast(object, settings)))


_settings_by_class: dict[type, Mapping[str, Setting]] = {}


def settings_by_path(settings_class: type[BaseSettings]) -> Mapping[str, Setting]:
    """Every setting that a GM may change, in the order of the fields."""
    if settings_class not in _settings_by_class:
        found = _group_settings(settings_class(), (), "", "")
        _settings_by_class[settings_class] = {each.path: each for each in found}
    return _settings_by_class[settings_class]


def replace_settings(settings: SettingsT, values: Mapping[str, SettingValue]) -> SettingsT:
    """A copy that has new values at these paths.

    This refuses only an unknown path or a value of the wrong type. The rule set's `check_settings`
    says whether a season can be played with the result.
    """
    known = settings_by_path(type(settings))
    errors = {path: _type_error(known.get(path), value) for path, value in values.items()}
    refuse_errors(Problem(path, error) for path, error in errors.items() if error)
    for path, value in values.items():
        settings = cast(SettingsT, _replaced(settings, known[path].keys, value))
    return settings


def changed_settings(old: BaseSettings, new: BaseSettings) -> list[Setting]:
    every_setting = settings_by_path(type(new)).values()
    return [each for each in every_setting if each.read(old) != each.read(new)]


def setting_at_fault(settings_class: type[BaseSettings], problem: Problem) -> Setting | None:
    """A problem may name a setting, one number in its row, or a table of which it is the first."""
    named = problem.field + "."
    for path, setting in settings_by_path(settings_class).items():
        if named.startswith(path + ".") or path.startswith(named):
            return setting
    return None


def _type_error(setting: Setting | None, value: SettingValue) -> str | None:
    if setting is None:
        return "There is no such setting that a GM can change."
    if setting.is_switch:
        return None if isinstance(value, bool) else "This is either on or off."
    numbers = value if isinstance(value, tuple) else (value,)
    if isinstance(value, tuple) != isinstance(setting.default, tuple):
        return "This needs one number." if isinstance(value, tuple) else "This needs a row."
    if setting.length not in (None, len(numbers)):
        return "This needs as many numbers as the rulebook's row has."
    if setting.whole and not all(isinstance(number, int) for number in numbers):
        return "This takes only whole numbers."
    return None


def _child(parent: object, key: str | int) -> object:
    if isinstance(parent, Mapping):
        return parent[key]
    return parent[int(key)] if isinstance(parent, tuple) else getattr(parent, str(key))


def _replaced(parent: object, keys: Keys, value: SettingValue) -> object:
    if not keys:
        return value
    key, child = keys[0], _replaced(_child(parent, keys[0]), keys[1:], value)
    if isinstance(parent, Mapping):
        return {**parent, key: child}
    if isinstance(parent, tuple):
        return tuple(child if index == key else old for index, old in enumerate(parent))
    assert is_dataclass(parent) and not isinstance(parent, type)
    return replace(parent, **{str(key): child})


def _group_settings(group: object, keys: Keys, heading: str, label: str) -> Iterator[Setting]:
    types, new_headings = get_type_hints(type(group)), headings(type(group))
    for name, about in descriptions(type(group)).items():
        value, heading = getattr(group, name), new_headings.get(name, heading)
        if about.is_group:
            yield from _group_settings(value, (*keys, name), heading, about.label)
        elif not about.is_fixed:
            for inner_keys, row_keys, default, kind in _cells(value, types[name], (), ()):
                members = get_args(kind)
                yield Setting(
                    keys=(*keys, name, *inner_keys),
                    heading=heading,
                    label=about.label or label,
                    unit=about.unit,
                    row=_row_name(about, row_keys),
                    limits=about.limits,
                    default=default,
                    whole=float not in (kind, *members),
                    length=len(members) if members and ... not in members else None,
                )


def _cells(
    value: object, kind: object, keys: Keys, row_keys: Keys
) -> Iterator[tuple[Keys, Keys, SettingValue, object]]:
    """Each number or row of numbers within a value whose type is `kind`.

    With each come the keys that lead to it, the keys that name it, and its own type.
    """
    members = get_args(kind)
    if kind in (int, float, bool) or (isinstance(value, tuple) and members[0] in (int, float)):
        yield keys, row_keys, cast(SettingValue, value), kind
    elif is_dataclass(value):
        types = get_type_hints(type(value))
        for name in (each.name for each in fields(value)):
            yield from _cells(getattr(value, name), types[name], (*keys, name), (*row_keys, name))
    elif isinstance(value, Mapping):
        for key, row in value.items():
            yield from _cells(row, members[1], (*keys, key), (*row_keys, key))
    elif isinstance(value, tuple) and ... in members:
        for index, row in enumerate(value):
            yield from _cells(row, members[0], (*keys, index), (*row_keys, index))
    elif isinstance(value, tuple):  # A row such as ("Gk", 10) is named by its first item.
        yield from _cells(value[1], members[1], (*keys, 1), (*row_keys[:-1], value[0]))


def _row_name(about: Description, row_keys: Keys) -> str:
    if about.numbered:
        return f"{about.numbered} {int(row_keys[0]) + 1}"
    name = ": ".join(about.rows.get(key, key.replace("_", " ")) for key in map(str, row_keys))
    return name[:1].upper() + name[1:]
