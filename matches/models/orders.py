"""What managers send or keep before a run: orders, drafts, notices of absence and challenges."""

import json
from hashlib import sha256

from django.conf import settings
from django.db import models

from clubs.models import Club
from leagues.documents import DocumentField


class Version(models.Model):
    """One version of a club's sealed orders or bids for a session. The highest number counts."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="%(class)s")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    data = DocumentField()
    sent_at = models.DateTimeField()
    sent_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(
                fields=["club", "season", "session", "number"], name="one_%(class)s_version"
            )
        ]

    def __str__(self) -> str:
        return f"{self.club}, session {self.season}.{self.session}, version {self.number}"


class Orders(Version):
    """One version of a club's orders.

    The session is given by number, because orders can be sent early and are kept after an undo.
    """

    class Origin(models.TextChoices):
        SENT = "sent"
        # The site makes the other two, when the GM moves a match or swaps its venue.
        ADJUSTED = "adjusted"
        CARRIED = "carried"  # It holds only moved line-ups. Nothing was sent for its session.

    origin = models.CharField(max_length=10, choices=Origin, default=Origin.SENT)
    # The numbers of the club's matches in the session when these were sent, if that is known.
    known_fixtures = DocumentField(null=True, blank=True)

    class Meta(Version.Meta):
        verbose_name_plural = "orders"

    @property
    def is_carried(self) -> bool:
        return self.origin == self.Origin.CARRIED


class Reopening(models.Model):
    """Lets a club change its orders, or its bids, for a session that has been undone."""

    class Part(models.TextChoices):
        ORDERS = "orders"
        BIDS = "bids"

    club = models.ForeignKey(Club, models.CASCADE, related_name="reopenings")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    part = models.CharField(max_length=10, choices=Part)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "season", "session", "part"], name="one_reopening"
            )
        ]

    def __str__(self) -> str:
        return f"{self.club}, session {self.season}.{self.session}, {self.part}"


class Draft(models.Model):
    """An unsent order form. It holds the raw field values, because they may not be valid yet.

    Drafts and saved line-ups are private, and the run never reads them.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="drafts")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    values = DocumentField()
    saved_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "user", "season", "session"], name="one_draft")
        ]

    def __str__(self) -> str:
        return f"{self.club}, session {self.season}.{self.session}"

    @property
    def revision(self) -> str:
        """A digest of the values. A form sends it back, so it can't overwrite a newer draft."""
        return sha256(json.dumps(self.values, sort_keys=True).encode()).hexdigest()[:16]


class SavedLineup(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="saved_lineups")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40)
    data = DocumentField()  # The rule set's `Lineup`.

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(fields=["club", "user", "name"], name="one_saved_lineup")
        ]

    def __str__(self) -> str:
        return self.name


class Absence(models.Model):
    """A manager's notice that they will miss a session. It lapses if they leave the club."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="absences")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    # The manager, even if it was the GM who recorded the notice.
    given_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    given_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "season", "session", "given_by"], name="one_absence"
            )
        ]

    def __str__(self) -> str:
        return f"{self.club}, session {self.season}.{self.session}"


class Challenge(models.Model):
    """An invitation to a friendly. It is deleted once answered, and an undo leaves it alone."""

    challenger = models.ForeignKey(Club, models.CASCADE, related_name="challenges_made")
    opponent = models.ForeignKey(Club, models.CASCADE, related_name="challenges_received")
    # The challenge is valid only while this user manages the club.
    sent_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    at_home = models.BooleanField()  # For the challenger.

    class Meta:
        ordering = ["session", "pk"]

    def __str__(self) -> str:
        return f"{self.home} v {self.away}"

    @property
    def home(self) -> Club:
        return self.challenger if self.at_home else self.opponent

    @property
    def away(self) -> Club:
        return self.opponent if self.at_home else self.challenger
