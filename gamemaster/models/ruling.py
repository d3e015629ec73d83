from django.db import models
from django.utils import timezone

from leagues.documents import DocumentField
from leagues.models import Record


class Ruling(Record):
    """A GM's use of a power that can be taken back. Taking it back is a ruling too.

    Undo deletes a ruling together with its effect, and so puts back in force any that it reversed.
    """

    SUMMARY_LINES = 5

    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=30)  # A key of `gamemaster.rulings.reversal.REVERSALS`.
    text = models.TextField()
    reason = models.TextField()
    clubs = DocumentField(default=list)  # The numbers of the clubs that it concerns.
    terms = DocumentField(default=dict)  # What its kind needs in order to take it back. Public.
    at = models.DateTimeField(default=timezone.now)
    reverses = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="reversal"
    )

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_ruling")]

    def __str__(self) -> str:
        return self.text

    @property
    def summary(self) -> str:
        """The text, cut short if it has many lines, as after a sheet of corrections."""
        lines = self.text.splitlines()
        if len(lines) <= 2 * self.SUMMARY_LINES:
            return self.text
        rest = f"The GM's log has the other {len(lines) - self.SUMMARY_LINES:,} lines."
        return "\n".join([*lines[: self.SUMMARY_LINES], rest])
