from django.conf import settings
from django.db import models

from clubs.models.club import Club


class StandIn(models.Model):
    """Someone whom the GM has named to send a club's orders. They can do nothing else for it."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="stand_in")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="standing_in")

    def __str__(self) -> str:
        return f"{self.user} for {self.club}"
