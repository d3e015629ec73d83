from django.conf import settings
from django.db import models
from django.utils import timezone

from leagues.models import Game


class Message(models.Model):
    """A message that only its two people may read.

    GMs also play, so no console page, export or API may show one.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="messages")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    body = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now)
    read = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["game", "recipient", "read"])]

    def __str__(self) -> str:
        return "A private message"
