"""How a rule set declares its settings: each is a dataclass field that describes itself.

    EXTRA_LEVELS = Heading("Extra levels")
    home_levels: int = setting(7, "Home advantage", (0, 100), "levels")

The checks, the GM's form, the guide and the log all read these fields.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from typing import TypeVar

T = TypeVar("T")
RowKey = TypeVar("RowKey", bound=str)

Range = tuple[float, float]  # The lowest and highest values that are allowed.


@dataclass(frozen=True, kw_only=True)
class Description:
    """What `setting`, `fixed` and `group` record about a field."""

    label: str = ""
    limits: Range = (0, 0)
    unit: str = ""
    rows: Mapping[str, str] = field(default_factory=dict)
    numbered: str = ""
    is_fixed: bool = False
    is_group: bool = False


class Heading:
    """In the body of a class, this starts a section that goes on until the next heading."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __set_name__(self, owner: type, name: str) -> None:
        names = list(vars(owner))
        self.first_field = names[names.index(name) + 1]


def setting(
    default: T,
    label: str,
    limits: Range,
    unit: str = "",
    *,
    rows: Mapping[RowKey, str] | None = None,
    numbered: str = "",
) -> T:
    """A number, a row of numbers or a table that a GM may change.

    `limits` applies to every number in it. A table's rows are named by their keys, unless `rows`
    has names for the keys, or `numbered` has a word such as "Band" to put before each row's number.
    """
    names = {str(key): name for key, name in (rows or {}).items()}
    description = Description(label=label, limits=limits, unit=unit, rows=names, numbered=numbered)
    return _field(default, description)


def switch(label: str) -> bool:
    """A rule that is off until a GM switches it on."""
    return setting(False, label, (0, 1))


def fixed(default: T, limits: Range) -> T:
    """A setting that a GM can't change. A match file may still set it, within `limits`."""
    return _field(default, Description(limits=limits, is_fixed=True))


def group(default: T, label: str) -> T:
    """A dataclass of settings. Any of them that has no label takes the group's label."""
    return _field(default, Description(label=label, is_group=True))


def _field(default: T, description: Description) -> T:
    metadata = {"setting": description}
    if isinstance(default, Mapping):  # A dataclass refuses a dict as a plain default.
        return field(default_factory=lambda: copy(default), metadata=metadata)
    return field(default=default, metadata=metadata)


def descriptions(settings_class: type) -> Mapping[str, Description]:
    """The description of each field, by the field's name and in the fields' order."""
    return {each.name: each.metadata["setting"] for each in fields(settings_class)}


def headings(settings_class: type) -> Mapping[str, str]:
    """The text of each heading, by the name of the first field under it."""
    members = vars(settings_class).values()
    return {each.first_field: each.text for each in members if isinstance(each, Heading)}
