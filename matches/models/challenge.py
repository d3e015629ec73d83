from django.conf import settings
from django.db import models

from clubs.models import Club


class Challenge(models.Model):
    """An invitation to a friendly. It is deleted once answered, and an undo leaves it alone."""

    challenger = models.ForeignKey(Club, models.CASCADE, related_name="challenges_made")
    opponent = models.ForeignKey(Club, models.CASCADE, related_name="challenges_received")
    # The challenge is valid only while this user manages the club.
    sent_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    at_home = models.BooleanField()  # For the challenger.

    class Meta:
        ordering = ["session", "pk"]

    def __str__(self) -> str:
        return f"{self.home} v {self.away}"

    @property
    def home(self) -> Club:
        return self.challenger if self.at_home else self.opponent

    @property
    def away(self) -> Club:
        return self.opponent if self.at_home else self.challenger
