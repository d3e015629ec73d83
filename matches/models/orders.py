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

    class Meta(Version.Meta):
        verbose_name_plural = "orders"
