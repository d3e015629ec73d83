"""The boxes of the rule settings' form: each number in the engine's dataclasses, with its label."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import reduce
from operator import getitem
from typing import Any, get_args, get_type_hints

from django.utils.text import capfirst

from engine.rulebooks import RULEBOOKS
from web.common.setting_labels import LABELS
from web.common.setting_rows import Table

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Setting:
    """One box of the form: a number, or a row of them."""

    path: Path  # Into the settings as JSON.
    whole: bool
    heading: str
    table: str  # Empty for a box on its own.
    label: str

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.heading, self.table, self.label)))

    @property
    def name(self) -> str:
        return _dotted(self.path)

    def read(self, settings: Any) -> Any:
        return reduce(getitem, self.path, settings)


def part_name(part: str) -> str:
    return "NMR" if part == "nmr" else capfirst(part)


def settings_of(rules: str, part: str) -> Iterator[Setting]:
    """Those that a GM may change. One that has no label is a KeyError."""
    rulebook = RULEBOOKS[rules]
    labels = {
        name: (heading, label)
        for heading, section in LABELS[rules][part].items()
        for name, label in section.items()
    }
    for path, keys, whole in _numbers(getattr(rulebook.Settings(), part), None, (part,), ()):
        if _dotted(path[:2]) in rulebook.FIXED_SETTINGS:
            continue
        depth = 1 if keys[0] in labels else 2
        heading, label = labels[_dotted(keys[:depth])]
        if isinstance(label, Table):
            names = (label.rows.get(key) or str(key).replace("_", " ") for key in keys[depth:])
            yield Setting(path, whole, heading, label.title, capfirst(": ".join(names)))
        else:
            yield Setting(path, whole, heading, "", label)


def _numbers(value: Any, kind: Any, path: Path, keys: Path) -> Iterator[tuple[Path, Path, bool]]:
    """Each box's path, the keys that name it, and whether its numbers are whole.

    `kind` is the annotation of the dataclass field that holds `value`.
    """
    if is_dataclass(value):
        hints = get_type_hints(type(value))
        for name in (field.name for field in fields(value)):
            yield from _numbers(getattr(value, name), hints[name], (*path, name), (*keys, name))
    elif isinstance(value, Mapping):
        for key, part in value.items():
            yield from _numbers(part, kind, (*path, key), (*keys, key))
    elif all(type(each) in (int, float) for each in (value if type(value) is tuple else [value])):
        yield path, keys, not _allows_fractions(kind)
    elif type(value) is tuple and type(value[0]) is str:
        # A name and its number, or only names.
        yield from _numbers(value[-1], kind, (*path, len(value) - 1), (*keys[:-1], value[0]))
    elif type(value) is tuple:
        for row, part in enumerate(value):
            yield from _numbers(part, kind, (*path, row), (*keys, row))


def _allows_fractions(kind: Any) -> bool:
    return kind is float or any(map(_allows_fractions, get_args(kind)))


def _dotted(path: Path) -> str:
    return ".".join(map(str, path))
