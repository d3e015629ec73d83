"""Kits and flags: the colours and patterns to choose from, and what a club wears by default."""

from dataclasses import dataclass
from typing import NamedTuple

COLOURS = {
    "white": "#ffffff",
    "silver": "#b9c0c7",
    "black": "#1a1c20",
    "navy": "#16295c",
    "royal blue": "#1f52c9",
    "sky blue": "#7dbdf0",
    "teal": "#0e8f93",
    "dark green": "#0d5234",
    "green": "#1a9645",
    "lime": "#aede3c",
    "yellow": "#fcdf2e",
    "gold": "#eeb016",
    "orange": "#f47416",
    "red": "#d8212b",
    "claret": "#7c1836",
    "pink": "#f59bc0",
    "purple": "#63309e",
    "brown": "#66401f",
}


class Pattern(NamedTuple):
    name: str
    path: str  # An SVG path for the area in the second colour, in a 60 by 60 square.


_HALVES = Pattern("Halves", "M30 0h30v60H30z")
_QUARTERS = Pattern("Quarters", "M30 0h30v30H0v30h30z")
_CHECKS = Pattern("Checks", "M15 0h15v60H15zM45 0h15v60H45zM0 15h60v15H0zM0 45h60v15H0z")
SHIRTS = {
    "plain": Pattern("Plain", ""),
    "stripes": Pattern("Stripes", "M12 0h12v60H12zM36 0h12v60H36z"),
    "sleeves": Pattern("Sleeves", ""),
    "hoops": Pattern("Hoops", "M0 13h60v9H0zM0 31h60v9H0zM0 49h60v9H0z"),
    "sash": Pattern("Sash", "M60 0v15L0 60V43L42 0z"),
    "halves": _HALVES,
    "band": Pattern("Chest band", "M0 19h60v14H0z"),
    "pinstripes": Pattern("Pinstripes", "M9 0h3v60H9zM22 0h3v60h-3zM35 0h3v60h-3zM48 0h3v60h-3z"),
    "quarters": _QUARTERS,
    "chevron": Pattern("Chevron", "M0 10l30 16 30-16v12L30 38 0 22z"),
    "panel": Pattern("Centre stripe", "M19 0h22v60H19z"),
    "checks": _CHECKS,
}
FLAGS = {
    "bars": Pattern("Bars", "M0 20h60v20H0z"),
    "cross": Pattern("Cross", "M17 0h9v23h34v14H26v23h-9V37H0V23h17z"),
    "pales": Pattern("Uprights", "M20 0h20v60H20z"),
    "saltire": Pattern(
        "Saltire", "M0 0h8l22 22L52 0h8v8L38 30l22 22v8h-8L30 38 8 60H0v-8l22-22L0 8z"
    ),
    "diagonal": Pattern("Diagonal", "M60 0v60H0z"),
    "wedge": Pattern("Wedge", "M0 0l32 30L0 60z"),
    "diamond": Pattern("Diamond", "M30 7l23 23-23 23L7 30z"),
    "halves": _HALVES,
    "quarters": _QUARTERS,
    "checks": _CHECKS,
}
# Default kits are not stored, so these three lists must never change. The three above may grow.
DEFAULT_SHIRTS = (
    *("plain", "stripes", "sleeves", "hoops", "sash", "halves"),
    *("band", "pinstripes", "quarters", "chevron", "panel", "checks"),
)
DEFAULT_FLAGS = (
    *("bars", "cross", "pales", "saltire", "diagonal"),
    *("wedge", "diamond", "halves", "quarters", "checks"),
)
# Shirt, trim and shorts that go well together. Neighbours in this list differ the most, because
# they go to clubs in one division. The list's length is a prime number, so each scheme is used
# with every pattern before any kit repeats.
SCHEMES = (
    ("red", "white", "white"),
    ("royal blue", "white", "royal blue"),
    ("claret", "sky blue", "white"),
    ("white", "green", "white"),
    ("yellow", "navy", "navy"),
    ("black", "white", "black"),
    ("orange", "black", "black"),
    ("purple", "white", "purple"),
    ("sky blue", "navy", "navy"),
    ("dark green", "gold", "dark green"),
    ("white", "red", "black"),
    ("navy", "pink", "navy"),
    ("gold", "black", "black"),
    ("red", "black", "black"),
    ("teal", "white", "teal"),
    ("white", "navy", "navy"),
    ("green", "white", "green"),
    ("claret", "gold", "claret"),
    ("royal blue", "yellow", "royal blue"),
    ("pink", "black", "black"),
    ("sky blue", "white", "white"),
    ("black", "lime", "black"),
    ("navy", "red", "navy"),
    ("yellow", "green", "green"),
    ("orange", "white", "white"),
    ("purple", "gold", "white"),
    ("silver", "claret", "claret"),
    ("red", "yellow", "red"),
    ("dark green", "white", "white"),
    ("white", "royal blue", "royal blue"),
    ("brown", "sky blue", "brown"),
    ("lime", "navy", "navy"),
    ("black", "red", "red"),
    ("teal", "black", "black"),
    ("gold", "royal blue", "royal blue"),
    ("navy", "orange", "navy"),
    ("white", "purple", "purple"),
)


@dataclass(frozen=True, kw_only=True)
class Kit:
    pattern: str
    shirt: str
    trim: str
    shorts: str
    flag: str

    def __str__(self) -> str:
        pattern = "trim" if self.pattern == "plain" else SHIRTS[self.pattern].name.lower()
        return f"{self.shirt.capitalize()} shirts with {self.trim} {pattern}, {self.shorts} shorts"


def default_kit(club: int) -> Kit:
    """The kit of a club that has not chosen one. The first 444 club numbers all differ."""
    index = club - 1
    shirt, trim, shorts = SCHEMES[index % len(SCHEMES)]
    pattern = DEFAULT_SHIRTS[index % len(DEFAULT_SHIRTS)]
    flag = DEFAULT_FLAGS[index % len(DEFAULT_FLAGS)]
    return Kit(pattern=pattern, shirt=shirt, trim=trim, shorts=shorts, flag=flag)
