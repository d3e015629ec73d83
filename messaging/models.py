"""Account mail, and what orders by reply must remember. None of it is exported with a game."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from clubs.models import Tenure
from leagues.documents import DocumentField
from leagues.models import Session
from leagues.models.mail import Queued


class AccountMail(Queued):
    """A request for a link by mail. It belongs to no game."""

    class Kind(models.TextChoices):  # The label is the subject.
        RESET = "reset", "Reset your password"
        CONFIRMATION = "confirmation", "Confirm your new address"

    to = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    address = models.CharField(max_length=320)

    def __str__(self) -> str:
        return f"Account mail {self.pk}"


class ReplySetting(models.Model):
    """A manager's choice to send orders by reply. It lasts as long as their time at the club."""

    tenure = models.OneToOneField(Tenure, models.CASCADE, related_name="reply_setting")
    is_on = models.BooleanField(default=False)
    addresses = DocumentField(default=list, blank=True)  # Besides the account's own.
    # The last session whose sheet was queued. An undo deletes that session, so a sheet goes again.
    mailed_for = models.ForeignKey(
        Session, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    def __str__(self) -> str:
        return f"Replies from {self.tenure}"


class MailedSheet(models.Model):
    """A team sheet as it was mailed, with a code of its own.

    The session is given by number, as it is for orders, so a code works again after an undo.
    """

    setting = models.ForeignKey(ReplySetting, models.CASCADE, related_name="sheets")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    digest = models.CharField(max_length=64, unique=True)  # The code itself is never stored.
    kind = models.CharField(max_length=20)  # The kind of mail, or the outcome that it answered.
    text = models.TextField()
    mailed_at = models.DateTimeField(default=timezone.now, db_index=True)
    # Orders by reply have been turned off since, and then on again.
    is_revoked = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Sheet {self.pk}"


class Reply(models.Model):
    """A mail that came with a code, and what became of it."""

    class Outcome(models.TextChoices):
        SAVED = "saved"
        REPEATED = "repeated"  # The same orders were in force already.
        REFUSED = "refused"
        UNCHANGED = "unchanged"
        STRANGER = "stranger"  # It came from an address that is not the manager's.

    sheet = models.ForeignKey(MailedSheet, models.CASCADE, related_name="replies")
    # The same for every copy of one mail, so that it is acted on once.
    fingerprint = models.CharField(max_length=64, unique=True)
    message_id = models.CharField(max_length=250, blank=True)
    sender = models.CharField(max_length=254, blank=True)
    arrived_at = models.DateTimeField()
    outcome = models.CharField(max_length=10, choices=Outcome)
    text = models.TextField(blank=True)  # The sheet that it held.
    problems = DocumentField(default=list, blank=True)
    is_answered = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "replies"

    def __str__(self) -> str:
        return f"Reply {self.pk}"


class Inbox(models.Model):
    """How far a mailbox has been read."""

    name = models.CharField(max_length=64, unique=True)  # A digest of the server, user and folder.
    # IMAP numbers mail in rising order. The numbers mean nothing once `uid_validity` changes.
    uid_validity = models.PositiveBigIntegerField(default=0)
    last_uid = models.PositiveBigIntegerField(default=0)
    read_at = models.DateTimeField(null=True, blank=True)  # All mail from before then was read.
    failed_at = models.DateTimeField(null=True, blank=True)
    trouble = models.CharField(max_length=200, blank=True)  # Why the last try failed. GMs read it.

    class Meta:
        verbose_name_plural = "inboxes"

    def __str__(self) -> str:
        return f"Inbox {self.pk}"
