from django.db import models
from django.utils import timezone

from leagues.models.game import Game


class Commitment(models.Model):
    """The published hash of a session's seed. The latest row for a session is the one in force.

    An undo keeps these rows, so everyone can still see the seeds of the runs that were undone.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="commitments")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    seed_hash = models.CharField(max_length=64)
    at = models.DateTimeField(default=timezone.now)
    reason = models.CharField(max_length=80)  # Such as "when the session opened".
    seed = models.CharField(max_length=64, blank=True)  # Empty until a run has used it.

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["game", "season", "session"])]

    def __str__(self) -> str:
        return self.seed_hash
