from django.db import models

from leagues.models import Game, Record
from matches.models import Version


class Bids(Record, Version):
    """One version of a club's bids in an auction.

    It has the same turn as its lots. An undo that deletes the lots deletes it too, so it can't
    apply to new lots that get the same numbers. The bids of the undone session itself are kept.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="bids")

    class Meta(Version.Meta):
        verbose_name_plural = "bids"
        indexes = [models.Index(fields=["game", "turn"])]
