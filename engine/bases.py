"""What shared code may know of any rule set's settings, orders and match files.

These classes have no dataclass fields, so each rule set's own class decides how it is stored.
"""

from collections.abc import Mapping
from dataclasses import Field
from typing import ClassVar

from engine.strict import Strict


class Dataclass:
    """Tells mypy that every subclass is a dataclass, so that `fields` and `replace` accept one."""

    __dataclass_fields__: ClassVar[dict[str, Field[object]]]


class BaseSettings(Dataclass):
    """Every number in a rule set's rules."""


class BaseLineup(Strict, Dataclass):
    """A club's orders for one match."""


class BaseOrders(Strict, Dataclass):
    """A club's orders for one session."""

    lineups: Mapping[int, BaseLineup]  # By fixture.


class BaseSide(Strict, Dataclass):
    """One team sheet of a match file."""

    name: str


class BaseMatch(Strict, Dataclass):
    """All that one match needs."""

    rules: str
    home: BaseSide
    away: BaseSide
    seed: int | None
