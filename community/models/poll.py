from django.conf import settings
from django.db import models

from clubs.models import Club
from leagues.documents import DocumentField
from leagues.models import Game


class Poll(models.Model):
    """An informal poll that the GM opened. An award's ballot has no row: it is in the calendar."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="polls")
    number = models.PositiveIntegerField()
    question = models.CharField(max_length=150)
    answers = DocumentField()
    closes_at = models.DateTimeField()

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_poll")]

    def __str__(self) -> str:
        return self.question


class Vote(models.Model):
    """One vote. Votes are secret, and only their totals are ever shown."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="votes")
    poll = models.CharField(max_length=60)  # A `Question`'s key.
    # A row with no voter and no total records the winner that the GM chose for an award.
    voter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    choice = models.PositiveIntegerField()  # A club's number, or an answer's from 1.
    # An imported game has no voters. One row holds all the votes that a choice had.
    total = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "poll", "voter"], name="one_vote")]

    def __str__(self) -> str:
        return f"A vote in poll {self.poll}"
