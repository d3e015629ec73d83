"""Invented towns, and the clubs that play in them."""
# ruff: noqa: SIM905  (a paragraph of words is easier to keep than a list of one a line)

from dataclasses import dataclass
from itertools import product
from typing import Self

from engine.clubs import AnyClub
from engine.dice import Dice

_STARTS = """Alder Ash Bar Beck Black Bram Brack Cald Carr Cran Dun Eller Elm Fen Gars Hal Hawk Holm
Ink Kel Kings Lang Lark Marl Mel Nether Oak Pen Quarn Raven Red Ross Salt Sedge Stan Thorn Ul Wex
Whit Wind Wolver Yar""".split()
_ENDS = "borough bridge bury by combe dale field ford gate haven ley mouth stead ton wick".split()
_STYLES = "Albion Athletic City County Rangers Rovers Town United Vale Wanderers".split()
_GROUNDS = ("Park", "Road", "Lane", "Meadow", "Common", "Green")
_NICKNAMES = """Badgers Bakers Bees Blades Brewers Colliers Coopers Drovers Falcons Ferrymen Foxes
Glovers Hatters Herons Kestrels Lions Magpies Mariners Millers Otters Owls Pilgrims Potters Rams
Ravens Robins Saddlers Stags Swifts Tanners Terriers Weavers Wolves Wrens""".split()


@dataclass(frozen=True)
class Names:
    name: str
    stadium: str
    nickname: str

    @classmethod
    def of(cls, club: AnyClub) -> Self:
        return cls(club.name, club.stadium, club.nickname)


def club_identities(count: int, dice: Dice) -> list[Names]:
    """Invent names for `count` clubs. No two clubs share a town."""
    starts, ends = dice.shuffled(_STARTS), dice.shuffled(_ENDS)
    # Every start is used once before any is repeated, so that a small game's names look different.
    towns = [
        _place(start, ends[(index + lap) % len(ends)])
        for lap, (index, start) in product(range(len(ends)), enumerate(starts))
    ]
    # The largest games have more clubs than there are such towns.
    towns += [f"New{town.lower()}" for town in towns]
    nicknames = dice.shuffled(_NICKNAMES)
    return [
        Names(
            f"{town} {dice.pick(_STYLES)}",
            f"{_place(dice.pick(_STARTS), dice.pick(_ENDS))} {dice.pick(_GROUNDS)}",
            f"The {nicknames[index % len(nicknames)]}",
        )
        for index, town in enumerate(towns[:count])
    ]


def _place(start: str, end: str) -> str:
    """Join two parts without a doubled letter, so that Kings and stead make Kingstead."""
    return start + end.removeprefix(start[-1])
