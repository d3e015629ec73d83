from django.db import models

from leagues.documents import DocumentField
from leagues.models import Game


class Tally(models.Model):
    """The participation counts that a run used. An undo keeps them, so a rerun uses the same."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="tallies")
    turn = models.PositiveIntegerField()  # The turn in which the session opened.
    rates = DocumentField()
    # Both are by club number, as in the engine's `Inputs`.
    participation = DocumentField()
    withdrawn = DocumentField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["game", "turn"], name="one_tally")]

    def __str__(self) -> str:
        return f"Participation in turn {self.turn}"
