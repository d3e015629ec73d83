from django.db import models

from clubs.models import Club
from leagues.models import Record
from players.models import Player

KINDS = {
    "auction": "Auction",
    "trade": "Trade",
    "sale": "Non-league sale",
    "release": "Release",
    "signing": "Non-league signing",
    "youth": "Youth",
    "draft": "Draft",
}


class Transfer(Record):
    """A player joining or leaving a club. No club on one side means outside the league."""

    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    kind = models.CharField(max_length=10)
    player = models.ForeignKey(Player, models.CASCADE, related_name="transfers")
    seller = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    buyer = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    price = models.PositiveIntegerField()
    trade = models.PositiveIntegerField(null=True, blank=True)  # The number of its offer.

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["game", "turn"])]

    def __str__(self) -> str:
        return f"{self.player}: {self.kind}"

    @property
    def kind_name(self) -> str:
        return KINDS[self.kind]
