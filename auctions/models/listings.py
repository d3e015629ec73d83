from django.db import models

from clubs.models import Club
from leagues.models import Record
from players.models import Player


class Listing(Record):
    """A player or a member of staff on the transfer list. It is an advert, and binds nobody."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="listings")
    player = models.OneToOneField(Player, models.CASCADE, related_name="listing")
    asking = models.PositiveIntegerField(null=True, blank=True)
    note = models.CharField(max_length=140, blank=True)

    def __str__(self) -> str:
        return f"{self.player}, listed by {self.club}"
