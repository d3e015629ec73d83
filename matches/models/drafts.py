"""Private drafts and saved line-ups. The run never reads them."""

import json
from hashlib import sha256

from django.conf import settings
from django.db import models

from clubs.models import Club
from leagues.documents import DocumentField


class Draft(models.Model):
    """An unsent order form. It holds the raw field values, because they may not be valid yet."""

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
