"""The one table of players and staff, which keeps those who have left the game too."""

from django.db import models
from django.urls import reverse

from clubs.models import Club
from leagues.documents import DocumentField
from leagues.models import Record


class Player(Record):
    class Status(models.TextChoices):
        PLAYER = "player"
        STAFF = "staff"
        FREE = "free", "In the non-league"
        GONE = "gone", "Out of the game"

    number = models.PositiveIntegerField()
    name = models.CharField(max_length=60)
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="players")
    status = models.CharField(max_length=10, choices=Status)
    position = models.CharField(max_length=20)
    age = models.IntegerField()
    skill = models.IntegerField()
    detail = DocumentField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_player")]
        indexes = [models.Index(fields=["game", "status"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("public:player", args=[self.game.slug, self])
