"""How cups and promotion fit any number of clubs."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.manager.season.settings import SeasonSettings
from engine.season.fixtures import division_rounds

# The seeds of Table 6, from top to bottom. Table 2 is the same list with an opponent added after
# each seed.
LAST_16 = (1, 16, 9, 8, 4, 13, 12, 5, 2, 15, 10, 7, 3, 14, 11, 6)


def rounds_to_meet_once(clubs: int) -> int:
    return clubs - 1 + clubs % 2


def league_rounds(clubs: int) -> int:
    return len(division_rounds(range(clubs)))


@dataclass(frozen=True)
class CupFormat:
    clubs: int
    groups: int
    group_qualifiers: int

    @property
    def group_rounds(self) -> int:
        return rounds_to_meet_once(-(-self.clubs // self.groups))

    @property
    def guaranteed_matches(self) -> int:
        return self.clubs // self.groups - 1

    @property
    def knockout_rounds(self) -> int:
        """The rounds of the smallest bracket for every qualifier, if the clubs can fill it."""
        wanted = (self.group_qualifiers * self.groups - 1).bit_length()
        return min(wanted, self.clubs.bit_length() - 1)

    @property
    def qualifiers(self) -> int:
        return 1 << self.knockout_rounds


def cup_format(clubs: int, rules: SeasonSettings) -> CupFormat:
    """Make the groups as close to the set size as possible. Eight clubs make two groups of four."""
    fewer = max(1, clubs // rules.group_size)
    groups = min((fewer + 1, fewer), key=lambda n: abs(Fraction(clubs, n) - rules.group_size))
    return CupFormat(clubs, groups, rules.group_qualifiers)


def snake(clubs: Sequence[int], groups: int) -> list[list[int]]:
    """Deal clubs into groups from A to Z, then from Z to A, and so on."""
    dealt: list[list[int]] = [[] for _ in range(groups)]
    for index, club in enumerate(clubs):
        slot, group = divmod(index, groups)
        dealt[-1 - group if slot % 2 else group].append(club)
    return dealt


def bracket_size(clubs: int) -> int:
    """The smallest power of two that has room for the clubs."""
    return 1 << (clubs - 1).bit_length()


def bracket(size: int) -> list[int]:
    """The seeds in bracket order: the first plays the second, the third the fourth, and so on."""
    line = list(LAST_16)
    while len(line) > size:
        line = [min(pair) for pair in zip(line[::2], line[1::2], strict=True)]
    while len(line) < size:
        line = [each for seed in line for each in (seed, 2 * len(line) + 1 - seed)]
    return line


@dataclass(frozen=True)
class Exchange:
    """The movement between two neighbouring divisions."""

    automatic: int  # Clubs that go each way without a play-off.
    play_offs: bool


def exchange(upper_clubs: int, lower_clubs: int, rules: SeasonSettings) -> Exchange:
    clubs = min(upper_clubs, lower_clubs)
    automatic = clubs // rules.clubs_per_promotion_place
    # Each end of a table needs room for its automatic places and two clubs in a play-off.
    return Exchange(automatic, play_offs=automatic + 2 <= clubs // 2)
