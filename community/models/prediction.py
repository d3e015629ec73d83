from django.conf import settings
from django.db import models

from leagues.models import Game


class Prediction(models.Model):
    """A predicted score. Its points are calculated when it is shown, so an undo can keep it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="predictions")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    match = models.CharField(max_length=60)  # See `community.subjects.match_key`.
    home_goals = models.PositiveSmallIntegerField()
    away_goals = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "match", "user"], name="one_prediction")
        ]
        indexes = [models.Index(fields=["game", "season", "session"])]

    def __str__(self) -> str:
        return f"{self.home_goals}–{self.away_goals}"
