"""What clubs were paid when their game was made, and putting that right when its rules change."""

from collections.abc import Iterable, Sequence

from engine.clubs import AnyClub, Currency
from engine.game import AnyGame
from engine.journal import OPENING_BALANCE, Cause, Entry

FROM_RECORDS: Cause = ("records", 0)


def open_balance(
    game: AnyGame, club: AnyClub, amount: int, currency: Currency, *, from_records: bool
) -> None:
    """Pay an opening balance. One from a league's own records never follows a change of rules."""
    game.credit(club, amount, currency, OPENING_BALANCE, FROM_RECORDS if from_records else None)
    if from_records and not amount:
        # Without a line in the ledger, this would look like a balance that the rules gave.
        game.journal.entries.append(
            Entry(
                season=game.season,
                session=game.session.number,
                club=club.number,
                currency=currency,
                amount=0,
                balance=club.balance(currency),
                reason=OPENING_BALANCE,
                cause=FROM_RECORDS,
            )
        )


class Restatement:
    """Corrects one club's payments in one currency. A payment is named by its reason's start."""

    def __init__(self, club: AnyClub, currency: Currency, ledger: Iterable[Entry]) -> None:
        self.club, self.currency = club, currency
        self.entries: Sequence[Entry] = [
            entry
            for entry in ledger
            if (entry.club, entry.currency) == (club.number, currency)
            and entry.cause[0] in ("session", "records")
        ]
        self.from_records = any(entry.cause == FROM_RECORDS for entry in self.entries)
        self.changes: dict[str, int] = {}

    def paid(self, name: str) -> int:
        return sum(e.amount - e.debt_change for e in self.entries if e.reason.startswith(name))

    def opening_balance(self, old: int, new: int) -> None:
        if not self.from_records and self.paid(OPENING_BALANCE) == old:
            self.changes[OPENING_BALANCE] = new - old

    def payment(self, name: str, old: int, new: int) -> None:
        """`old` and `new` are what the two sets of rules give. One never made is left unmade."""
        paid = self.paid(name)
        if old != new and (paid or not old):
            self.changes[name] = new - paid

    def limit(self, names: Iterable[str], old: int, new: int) -> None:
        """Correct what a limit on the balance took from these payments. Call this after them."""
        before = sum(map(self.paid, names))
        after = before + sum(self.changes.values())
        self.changes["Robin Hood"] = max(0, before - old) - max(0, after - new)

    def post(self, game: AnyGame) -> None:
        """Take before giving, so that no limit is passed on the way. What was spent is owed."""
        for name, amount in sorted(self.changes.items(), key=lambda change: change[1] >= 0):
            settle = game.collect if amount < 0 else game.credit
            settle(self.club, abs(amount), self.currency, f"{name}: corrected for the new rules")
