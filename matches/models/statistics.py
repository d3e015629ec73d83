"""Rows that the run writes so that pages need never load a game's state."""

import re
from typing import cast

from django.db import models

from clubs.models import Club
from engine.competitions.names import without_the
from engine.season.tables import Zone
from engine.words import adjustment_in_words
from leagues.models import Competition, Record
from matches.models.fixture import Fixture
from players.models import Player

FORM_MATCHES = 5
# Each zone's CSS class, its name in a table's key, and the place that a club in it holds.
ZONES = {
    "champion": ("zone-champion", "Title", "the title place"),
    "promotion": ("zone-promotion", "Promotion", "a promotion place"),
    "qualified": ("zone-promotion", "Knockout places", "a knockout place"),
    "play-off": ("zone-playoff", "Play-off", "a play-off place"),
    "relegation": ("zone-relegation", "Relegation", "a relegation place"),
}


class Appearance(Record):
    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="appearances")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="appearances")
    club = models.ForeignKey(Club, models.CASCADE, related_name="appearances", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="appearances")
    skill = models.PositiveSmallIntegerField()  # At kick-off.
    position = models.CharField(max_length=2)
    started = models.BooleanField()
    minutes = models.PositiveSmallIntegerField()
    goals = models.PositiveSmallIntegerField()
    assists = models.PositiveSmallIntegerField()
    saves = models.PositiveSmallIntegerField()
    conceded = models.PositiveSmallIntegerField()
    yellow = models.PositiveSmallIntegerField()
    red = models.PositiveSmallIntegerField()
    injured = models.BooleanField()
    rating = models.FloatField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["club", "competition"])]

    def __str__(self) -> str:
        return f"{self.player} in {self.fixture}"


class Standing(Record):
    """A club's row in a table, as it stood after the run of this turn."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="standings")
    group = models.CharField(max_length=20, blank=True)
    place = models.PositiveSmallIntegerField()
    club = models.ForeignKey(Club, models.CASCADE, related_name="standings")
    played = models.PositiveSmallIntegerField()
    won = models.PositiveSmallIntegerField()
    drawn = models.PositiveSmallIntegerField()
    lost = models.PositiveSmallIntegerField()
    goals_for = models.PositiveSmallIntegerField()
    goals_against = models.PositiveSmallIntegerField()
    away_goals = models.PositiveSmallIntegerField()
    points = models.IntegerField()  # Below 0 only after a deduction.
    adjustment = models.IntegerField(default=0)  # The part of `points` that the GM gave or took.
    note = models.TextField(blank=True, default="")  # The GM's reasons for it.
    form = models.CharField(max_length=60, blank=True)
    zone = models.CharField(max_length=12, blank=True)
    # Whether it came from the GM's tables sheet. Otherwise it was worked out from results.
    given = models.BooleanField(default=False)

    class Meta:
        ordering = ["competition", "turn", "group", "place"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "turn", "club"], name="one_standing")
        ]

    def __str__(self) -> str:
        return f"{self.place}. {self.club}"

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against

    @property
    def has_place(self) -> bool:
        """Whether the place means anything. A table that was given may have nothing but places."""
        return self.given or self.played > 0

    @property
    def footnote(self) -> str:
        """Such as "3 points deducted. Late orders". It is empty for most rows."""
        if not self.adjustment:
            return self.note
        return f"{adjustment_in_words(self.adjustment)}. {self.note}".strip()

    @property
    def recent_form(self) -> str:
        return self.form[-FORM_MATCHES:]

    @property
    def table_zone(self) -> Zone:
        return cast(Zone, self.zone)

    @property
    def zone_class(self) -> str:
        return ZONES[self.zone][0] if self.zone else ""

    @property
    def zone_in_words(self) -> str:
        return ZONES[self.zone][2] if self.zone else ""


class Honour(Record):
    season = models.PositiveIntegerField()
    title = models.CharField(max_length=120)
    club = models.ForeignKey(Club, models.CASCADE, related_name="honours")
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="honours"
    )
    # In place of `player`, the name of a player who retired before the league moved here.
    former_player = models.CharField(max_length=60, blank=True)
    competition = models.CharField(max_length=50, blank=True)  # The competition's key.
    manager = models.CharField(max_length=150, blank=True)  # Who managed the club at the time.

    class Meta:
        ordering = ["season", "pk"]

    def __str__(self) -> str:
        return f"{self.title}, season {self.season}"

    @property
    def trophy(self) -> str:
        return re.sub("(?i) (champions?|winners?|title)$", "", self.title)

    @property
    def series(self) -> str:
        """The same for a title however a GM wrote it, as "League Cup" or "League Cup winners"."""
        return without_the(self.trophy).casefold()

    @property
    def player_name(self) -> str:
        """The name of the player who won it. It is empty for a club's own honour."""
        return self.player.name if self.player else self.former_player
