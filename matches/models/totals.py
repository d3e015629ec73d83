"""Players' and managers' totals from before their league moved in."""

from django.db import models

from clubs.models import Club
from leagues.models import Record
from players.models import Player


class Total(Record):
    """One row of the careers sheet. It may be for one season or one club, or for a whole career."""

    season = models.PositiveIntegerField(null=True, blank=True)
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="%(class)ss")

    class Meta:
        abstract = True
        ordering = ["pk"]


class PlayerTotal(Total):
    """Its figures are those of `matches.figures.Figures`."""

    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="totals")
    # In place of `player`, the name of a player who retired before the league moved here.
    former_player = models.CharField(max_length=60, blank=True)
    matches = models.PositiveIntegerField()
    minutes = models.PositiveIntegerField()
    goals = models.PositiveIntegerField()
    assists = models.PositiveIntegerField()
    yellow = models.PositiveIntegerField()
    red = models.PositiveIntegerField()
    rated = models.PositiveIntegerField()
    ratings = models.FloatField()
    matches_in_goal = models.PositiveIntegerField()
    minutes_in_goal = models.PositiveIntegerField()
    saves = models.PositiveIntegerField()
    conceded = models.PositiveIntegerField()
    clean_sheets = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Totals of {self.player or self.former_player}"


class ManagerTotal(Total):
    name = models.CharField(max_length=150)
    played = models.PositiveIntegerField()
    won = models.PositiveIntegerField()
    drawn = models.PositiveIntegerField()
    lost = models.PositiveIntegerField()
    goals_for = models.PositiveIntegerField()
    goals_against = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Totals of {self.name}"
