"""The formations that the balance rules allow."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from engine.manager.clubs import Formation
from engine.manager.match import MatchSettings
from engine.manager.match.settings import BalanceRule
from engine.manager.match.terms import POSITIONS, Position

USUAL: Formation = (1, 3, 3, 1, 2)


def positions_in(formation: Formation) -> list[Position]:
    counts = zip(POSITIONS, (1, *formation), strict=True)
    return [position for position, count in counts for _ in range(count)]


def legal_formations(settings: MatchSettings) -> tuple[Formation, ...]:
    """The legal formations. Those most like the usual formation come first."""
    return _legal(settings.balance, settings.starters)


def nearest_formation(positions: Sequence[Position], settings: MatchSettings) -> Formation:
    """The legal formation that has room for the most of these positions."""
    counts = [positions.count(position) for position in POSITIONS[1:]]
    return max(legal_formations(settings), key=lambda each: sum(map(min, each, counts)))


@lru_cache
def _legal(balance: tuple[BalanceRule, ...], starters: int) -> tuple[Formation, ...]:
    def balanced(formation: Formation) -> bool:
        counts = dict(zip(POSITIONS, (1, *formation), strict=True))
        return all(
            rule.least <= sum(counts[position] for position in rule.positions) <= rule.most
            for rule in balance
        )

    every = [
        (sw, df, mf, wg, fw)
        for sw, df, mf, wg in product(range(starters), repeat=4)
        if (fw := starters - 1 - sw - df - mf - wg) >= 0
    ]
    legal = [formation for formation in every if balanced(formation)] or every
    return tuple(sorted(legal, key=lambda each: -sum(map(min, each, USUAL))))
