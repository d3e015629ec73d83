"""A club's future cash, from the payments that it can foresee."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.clubs import AnyClub
from engine.game import AnyGame
from engine.journal import WITHHELD
from engine.market.limits import over_cap
from engine.market.rules import Expected


@dataclass(frozen=True)
class Projected:
    expected: Expected
    balance: int


def project(game: AnyGame, club: AnyClub, outlook: Iterable[Expected]) -> list[Projected]:
    """Each payment with the balance after it. Debts and Robin Hood get rows of their own."""
    rows, balance, debt = [], club.cash, club.debt("k")
    for expected in outlook:
        balance += expected.amount
        rows.append(Projected(expected, balance))
        withheld = min(debt, max(0, balance))
        debt -= withheld
        lost = over_cap(game, balance - withheld, "k")
        for taken, reason in ((withheld, WITHHELD), (lost, "Robin Hood")):
            if taken:
                balance -= taken
                rows.append(Projected(replace(expected, amount=-taken, reason=reason), balance))
    return rows
