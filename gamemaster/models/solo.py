from django.db import models

from clubs.models import Club
from leagues.models import Competition, Session


class SoloRun(models.Model):
    """A solo game's session that is waiting to be played, or is being played."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    is_playing = models.BooleanField(default=False)
    started_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_playing"], condition=models.Q(is_playing=True), name="one_solo_run"
            )
        ]

    def __str__(self) -> str:
        return f"Solo run of {self.session}"


class BoardTarget(models.Model):
    """What the board of a solo player's club asked for when a season began."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="targets")
    division = models.OneToOneField(Competition, models.CASCADE, related_name="+")
    place = models.PositiveIntegerField()
    text = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.text
