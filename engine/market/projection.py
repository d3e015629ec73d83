"""Where a club's cash is heading, if nothing happens but what it can foresee."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.game import AnyGame
from engine.market.limits import over_cap
from engine.market.rules import Expected


@dataclass(frozen=True)
class Projected:
    expected: Expected
    balance: int


def project(game: AnyGame, balance: int, outlook: Iterable[Expected]) -> list[Projected]:
    """Each payment with the balance after it, and then whatever Robin Hood would take."""
    rows = []
    for expected in outlook:
        balance += expected.amount
        rows.append(Projected(expected, balance))
        if lost := over_cap(game, balance, "k"):
            balance -= lost
            taken = Expected(session=expected.session, amount=-lost, reason="Robin Hood")
            rows.append(Projected(taken, balance))
    return rows
