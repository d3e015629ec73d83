from django.conf import settings
from django.db import models

from clubs.models import Club
from leagues.documents import DocumentField
from leagues.models import Game, Record


class Bids(Record):
    """One version of a club's sealed bids in an auction. The highest number counts.

    It has the turn of its lots, so an undo that deletes them deletes it too, and it can never
    land on other lots that are given the same numbers. The undone session's own bids stay.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="bids")
    club = models.ForeignKey(Club, models.CASCADE, related_name="bids")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    data = DocumentField()
    sent_at = models.DateTimeField()
    sent_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        verbose_name_plural = "bids"
        indexes = [models.Index(fields=["game", "turn"])]
        constraints = [
            models.UniqueConstraint(
                fields=["club", "season", "session", "number"], name="one_bids_version"
            )
        ]

    def __str__(self) -> str:
        return f"{self.club}, auction {self.season}.{self.session}, version {self.number}"
