from django.conf import settings
from django.db import models
from django.utils import timezone

from clubs.models import Club
from leagues.documents import DocumentField
from leagues.models import Competition, Record, Session


class Run(Record):
    """The playing of a session. The database lets a session have only one."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="run")
    state_before = models.BinaryField()  # Packed. Undo saves it back.
    rolled = models.BinaryField(blank=True, default=b"")  # An `engine.rolls.Rolled`, packed.
    orders_used = DocumentField()  # Pairs of a club's number and its version's.

    def __str__(self) -> str:
        return f"Run of {self.session}"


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


class Uptime(models.Model):
    """A period in which sweeps ran regularly. Between two such periods the site was down."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)

    class Meta:
        ordering = ["end"]

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"


class MoveInDraft(models.Model):
    """What a GM has sent so far, between the preview of a league and its move."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=32)
    form = models.TextField(blank=True)  # A query string.
    slug = models.TextField(blank=True)  # The game's, once it has been made.
    changed_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_move_in_draft")]

    def __str__(self) -> str:
        return f"Draft {self.pk} of a move"


class MoveInFile(models.Model):
    draft = models.ForeignKey(MoveInDraft, models.CASCADE, related_name="files")
    digest = models.CharField(max_length=64)
    data = models.BinaryField()
    sent_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "digest"], name="one_move_in_file")]

    def __str__(self) -> str:
        return self.digest


class SoloRun(models.Model):
    """A solo game's session that is waiting to be played, or is being played."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    is_playing = models.BooleanField(default=False)
    started_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_playing"], condition=models.Q(is_playing=True), name="one_solo_run"
            )
        ]

    def __str__(self) -> str:
        return f"Solo run of {self.session}"


class BoardTarget(models.Model):
    """What the board of a solo player's club asked for when a season began."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="targets")
    division = models.OneToOneField(Competition, models.CASCADE, related_name="+")
    place = models.PositiveIntegerField()
    text = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.text


class SiteOptions(models.Model):
    """What the owner has chosen for the whole site. There is one row, or none until they choose."""

    open_sign_up = models.BooleanField(default=False)
    privacy = models.TextField(blank=True, default="")  # Markdown. If blank, the standard text.

    def __str__(self) -> str:
        return "The site's options"


class DeletedAccount(models.Model):
    """Lets a restore delete the account again. It holds nothing that says whose it was."""

    number = models.PositiveBigIntegerField()
    joined_at = models.DateTimeField()  # Another site, or a restored one, uses the number again.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["number", "joined_at"], name="one_deletion")]

    def __str__(self) -> str:
        return f"Deleted account {self.number}"
