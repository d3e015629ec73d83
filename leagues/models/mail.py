from django.conf import settings
from django.db import models
from django.utils import timezone

from leagues.models.game import Game


class Mail(models.Model):
    """The outbox. Mail is queued in the transaction of its cause, and a task sends it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="mail")
    to = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20)
    subject = models.CharField(max_length=200)
    text = models.TextField()
    queued_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return self.subject
