from django.conf import settings
from django.db import models

from clubs.models import Club


class Absence(models.Model):
    """A manager's notice that they will miss a session. It lapses if they leave the club."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="absences")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    # The manager, even if it was the GM who recorded the notice.
    given_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    given_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "season", "session", "given_by"], name="one_absence"
            )
        ]

    def __str__(self) -> str:
        return f"{self.club}, session {self.season}.{self.session}"
