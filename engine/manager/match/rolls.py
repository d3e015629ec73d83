"""Many independent rolls a minute, made without rolling each one.

A roll with chance p is given a length of -ln(1 - p), its hazard. Lay the rolls end to end, minute
after minute, and walk an exponentially distributed distance along them: each roll that is reached
stops the walk with chance exactly p. So one draw finds the next roll that comes up.
"""

from bisect import bisect_right
from collections.abc import Callable
from math import log, log1p

# Longer than any walk that a 53-bit draw can give.
CERTAIN = 40.0


def hazard(chance: float) -> float:
    return -log1p(-chance) if chance < 1 else CERTAIN


def next_rolls(
    ends: list[float], minutes: int, random: Callable[[], float]
) -> tuple[int, list[int]]:
    """Go on for at most `minutes`, to the first minute in which any roll comes up.

    `ends` is the running total of one minute's hazards. Returns how many minutes were played, and
    the indexes of the rolls that came up in the last of them.
    """
    length = ends[-1]
    walk = -log(1.0 - random())
    if walk >= length * minutes:
        return minutes, []
    quiet, walk = divmod(walk, length)
    rolls = []
    while walk < length:
        roll = bisect_right(ends, walk)
        rolls.append(roll)
        walk = ends[roll] - log(1.0 - random())
    return int(quiet) + 1, rolls
