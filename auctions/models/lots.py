from django.db import models

from clubs.models import Club
from leagues.documents import DocumentField
from leagues.models import Record


class Lot(Record):
    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    reserve = models.PositiveIntegerField()
    detail = DocumentField()  # The player or the CPs on offer.
    # Its session was played and undone. Everyone has seen the bids, so they can't be changed.
    bids_published = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_lot")]
        indexes = [models.Index(fields=["game", "season", "session", "number"])]

    def __str__(self) -> str:
        return f"Lot {self.number}"


class Sale(Record):
    """How a lot's auction ended, with or without a winner."""

    lot = models.OneToOneField(Lot, models.CASCADE, related_name="sale")
    winner = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    price = models.PositiveIntegerField(null=True, blank=True)
    bids = DocumentField()

    def __str__(self) -> str:
        return f"Sale of {self.lot}"
