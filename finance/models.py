from typing import Any, NoReturn

from django.db import models

from clubs.models import Club
from leagues.models import Game, Record


class Account(models.Model):
    """A club's balance in one currency. It always equals the balance of the last ledger entry."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="accounts")
    club = models.ForeignKey(Club, models.CASCADE, related_name="accounts")
    currency = models.CharField(max_length=3)
    balance = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "club", "currency"], name="one_account"),
            models.CheckConstraint(condition=models.Q(balance__gte=0), name="account_not_in_debt"),
        ]

    def __str__(self) -> str:
        return f"{self.club}: {self.balance} {self.currency}"


class AppendOnly(models.QuerySet["Entry"]):
    def update(self, **changes: object) -> NoReturn:
        raise TypeError("The ledger is append-only: correct an entry with another.")


class Entry(Record):
    """One line of a club's statement. Only an undo ever removes one."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    club = models.ForeignKey(Club, models.CASCADE, related_name="entries")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    currency = models.CharField(max_length=3)
    amount = models.IntegerField()
    balance = models.IntegerField()
    reason = models.TextField()
    # Such as "match" and a fixture's number. Causes live in later apps, so this is no foreign key.
    cause_kind = models.CharField(max_length=10)
    cause_key = models.PositiveIntegerField()
    fine = models.BooleanField(default=False)  # A penalty, which the GM may choose to refund.
    # Above 0 when the club could not pay in full, and below 0 when its income repays that debt.
    debt_change = models.IntegerField(default=0)

    objects = AppendOnly.as_manager()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "entries"
        indexes = [models.Index(fields=["club", "season"]), models.Index(fields=["game", "turn"])]
        constraints = [
            models.CheckConstraint(condition=models.Q(balance__gte=0), name="entry_not_in_debt"),
            models.CheckConstraint(condition=~models.Q(reason=""), name="entry_has_a_reason"),
        ]

    def __str__(self) -> str:
        return self.reason

    def save(self, **options: Any) -> None:
        options["force_insert"] = True
        super().save(**options)

    @property
    def charged(self) -> int:
        """The whole of a fine: what was paid at once, and what became a debt."""
        return self.debt_change - self.amount


class Refund(Record):
    """Marks a fine as refunded, so that it can't be refunded twice. The money is in an `Entry`."""

    fine = models.OneToOneField(Entry, models.CASCADE, related_name="refund")

    def __str__(self) -> str:
        return f"Refund of: {self.fine}"
