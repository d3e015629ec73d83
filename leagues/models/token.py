from django.conf import settings
from django.db import models
from django.utils import timezone

from leagues.models.game import Game


class Token(models.Model):
    """Lets a program use the API as its user, in one game. Only its digest is kept."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="tokens")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40)
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "user", "name"], name="one_token")]

    def __str__(self) -> str:
        return self.name
