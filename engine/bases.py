"""What shared code may know of any rule set's settings, orders and match files.

Only mypy sees the attributes that are declared here. So each rule set's own dataclass alone decides
which fields are stored, and in what order.
"""

from collections.abc import Mapping
from dataclasses import Field
from typing import TYPE_CHECKING, ClassVar, Protocol


class Strict:
    """A base for dataclasses that people write as JSON. Pydantic refuses an unknown key in them."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


class Dataclass:
    """Tells mypy that every subclass is a dataclass, so that `fields` and `replace` accept one."""

    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Field[object]]]


class LopsidedLimits(Protocol):
    """The market settings that decide whether a trade is lopsided."""

    @property
    def lopsided_ratio(self) -> int: ...

    @property
    def lopsided_margin(self) -> int: ...


class BaseSettings(Dataclass):
    """Every number in a rule set's rules."""

    if TYPE_CHECKING:
        market: LopsidedLimits


class BaseLineup(Strict, Dataclass):
    """A club's orders for one match."""


class BaseOrders(Strict, Dataclass):
    """A club's orders for one session."""

    if TYPE_CHECKING:
        lineups: Mapping[int, BaseLineup]  # By fixture.


class BaseSide(Strict, Dataclass):
    """One team sheet of a match file."""

    if TYPE_CHECKING:
        name: str


class BaseMatch(Strict, Dataclass):
    """All that one match needs."""

    if TYPE_CHECKING:
        rules: str
        home: BaseSide
        away: BaseSide
        seed: int | None
