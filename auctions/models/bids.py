from django.db import models

from leagues.models import Game, Record
from matches.models import Version


class Bids(Record, Version):
    """One version of a club's bids in an auction.

    It has the turn of its lots, so an undo that deletes them deletes it too, and it can never
    land on other lots that are given the same numbers. The undone session's own bids stay.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="bids")

    class Meta(Version.Meta):
        verbose_name_plural = "bids"
        indexes = [models.Index(fields=["game", "turn"])]
