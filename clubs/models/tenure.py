from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from clubs.models.club import Club
from leagues.documents import DocumentField
from leagues.models import Record

VETO_NOTICE = timedelta(weeks=1)  # How long the console shows new names.


class Tenure(models.Model):
    """One manager's time at one club. It covers the runs from its first turn to its last."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="tenures")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="tenures"
    )
    name = models.CharField(max_length=150)  # The username, which outlives the account.
    # Their name in the clubs sheet, if the league moved in. It finds their earlier record.
    earlier_name = models.CharField(max_length=60, blank=True)
    first_turn = models.PositiveIntegerField()
    # None while the manager is at the club. It is `first_turn` - 1 if they left before any run.
    last_turn = models.PositiveIntegerField(null=True, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    # When the manager used their one chance to name the club.
    named_at = models.DateTimeField(null=True, blank=True)
    # The old values of the names that were last changed, so that the GM can veto the change.
    former_names = DocumentField(default=dict, blank=True)
    renamed_at = models.DateTimeField(null=True, blank=True)
    takes_computer_offers = models.BooleanField(default=True)
    # In a solo game, whether the sides last sent were the computer's. It then picks the next too.
    leaves_sides_to_computer = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.name} at {self.club}"

    def keep_for_veto(self, replaced: dict[str, str]) -> None:
        """Save the old names. Recent changes are vetoed together, so one can't hide another."""
        now = timezone.now()
        recent = self.renamed_at and now - self.renamed_at < VETO_NOTICE
        self.former_names = replaced | (self.former_names if recent else {})
        self.renamed_at = now
        self.save()


class StandIn(models.Model):
    """Someone whom the GM has named to send a club's orders. They can do nothing else for it."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="stand_in")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="standing_in")

    def __str__(self) -> str:
        return f"{self.user} for {self.club}"


class SeatRecord(Record):
    """Which clubs the computer managed in a run. Its managers' records are counted from these."""

    computer_clubs = DocumentField(default=list, blank=True)  # Their numbers.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "turn"], name="one_seat_record")]

    def __str__(self) -> str:
        return f"Seats in turn {self.turn}"
