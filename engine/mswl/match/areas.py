"""The five areas of play, and the figures that a side has in each."""

from typing import Literal, NamedTuple, get_args

# A player's type has the name of his natural area.
Area = Literal["Gk", "Sw", "Df", "Mf", "Fw"]

AREAS: tuple[Area, ...] = get_args(Area)
OUTFIELD: tuple[Area, ...] = ("Df", "Mf", "Fw")
AREA_NAMES: dict[Area, str] = {
    "Gk": "Goalkeeper",
    "Sw": "Sweeper",
    "Df": "Defence",
    "Mf": "Midfield",
    "Fw": "Forward",
}


class Totals(NamedTuple):
    """A side's Area Totals, in the order of `AREAS`."""

    Gk: int
    Sw: int | None  # None without a sweeper.
    Df: int
    Mf: int
    Fw: int


class Attacks(NamedTuple):
    """How many attacks each area makes, in the order of `OUTFIELD`."""

    Df: int
    Mf: int
    Fw: int
