from django.conf import settings
from django.db import models

from clubs.models import Club
from leagues.documents import DocumentField


class Orders(models.Model):
    """One version of a club's sealed orders for a session. The highest number counts.

    It names its session by number, because orders may be sent ahead and must outlive an undo.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="orders")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    data = DocumentField()
    sent_at = models.DateTimeField()
    sent_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        verbose_name_plural = "orders"
        constraints = [
            models.UniqueConstraint(
                fields=["club", "season", "session", "number"], name="one_orders_version"
            )
        ]

    def __str__(self) -> str:
        return f"{self.club}, session {self.season}.{self.session}, version {self.number}"
