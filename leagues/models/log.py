from django.db import models
from django.utils import timezone

from leagues.models.game import Game, Record


class Notice(Record):
    """A line of news from the engine. Clubs and players are given by number."""

    in_run = models.BooleanField()  # Otherwise it came from a move between sessions.
    topic = models.CharField(max_length=60)
    text = models.TextField()
    audience = models.CharField(max_length=10)  # public, club or gm.
    club = models.PositiveIntegerField(null=True, blank=True)
    player = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["game", "turn"]),
            models.Index(fields=["game", "club", "turn"]),
        ]

    def __str__(self) -> str:
        return self.text


class LogEntry(models.Model):
    """A public record of what a GM, or the site itself, did to a game. An undo keeps it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=150, blank=True)  # Empty for the site or its command line.
    text = models.TextField()

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return self.text
