"""Makes many independent rolls each minute without drawing a number for each one.

A roll with chance p is given a length of -ln(1 - p), which is called its hazard. The rolls are laid
end to end, minute after minute. A walk of exponentially distributed length along them stops in each
roll that it reaches with chance exactly p. So one draw finds the next roll that succeeds.
"""

from bisect import bisect_right
from collections.abc import Callable
from math import log, log1p

# This hazard is longer than any walk that a 53-bit random number can give.
CERTAIN = 40.0


def hazard(chance: float) -> float:
    return -log1p(-chance) if chance < 1 else CERTAIN


def next_rolls(
    ends: list[float], minutes: int, random: Callable[[], float]
) -> tuple[int, list[int]]:
    """Play at most `minutes`, and stop at the first minute in which any roll succeeds.

    `ends` is the running total of one minute's hazards. Returns how many minutes were played, and
    the indexes of the rolls that succeeded in the last of them.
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
