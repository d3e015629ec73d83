from django.conf import settings
from django.db import models
from django.urls import reverse

from clubs.kits import Kit, default_kit
from leagues.documents import DocumentField
from leagues.models import Game
from leagues.models.game import PICTURE_KEY


class Club(models.Model):
    """A club is never deleted, since orders and posts refer to it. If it leaves, it is inactive."""

    class Seat(models.TextChoices):
        MANAGER = "manager", "Managed"
        VACANT = "vacant", "Waiting for a manager"
        COMPUTER = "computer", "Computer club"
        NON_LEAGUE = "non-league", "Non-league club"

    game = models.ForeignKey(Game, models.CASCADE, related_name="clubs")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=60)
    stadium = models.CharField(max_length=60)
    nickname = models.CharField(max_length=60)
    seat = models.CharField(max_length=10, choices=Seat)
    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="clubs"
    )
    league = models.PositiveIntegerField()
    division = models.PositiveIntegerField()  # 0 means outside the league.
    active = models.BooleanField(default=True)
    detail = DocumentField()
    # The kit is outside the engine's state, so an undo doesn't change it. Empty means the default.
    chosen_kit = DocumentField(default=dict, blank=True)
    crest = models.CharField(max_length=16, blank=True, validators=[PICTURE_KEY])  # Likewise.

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_club"),
            models.UniqueConstraint(fields=["game", "manager"], name="one_club_a_manager"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("public:club", args=[self.game.slug, self])

    @property
    def kit(self) -> Kit:
        return Kit(**self.chosen_kit) if self.chosen_kit else default_kit(self.number)
