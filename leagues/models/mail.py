import secrets
from typing import Literal

from django.conf import settings
from django.db import models
from django.utils import timezone

from leagues.documents import DocumentField
from leagues.models.game import Game

Kind = Literal[
    "report",
    "reminder",
    "receipt",
    "bid_receipt",
    "spoiled",
    "bids",
    "trade",
    "friendly",
    "message",
    "announcement",
    "ruling",
    "seat",
    "account",
    "gm",
    "sheet",
    "reply",
]
# What each is called where it is switched off, and when it is sent.
KINDS: dict[Kind, tuple[str, str]] = {
    "report": ("Club reports", "Your results, table and news after each session."),
    "reminder": ("Deadline reminders", "One a session, and only if your orders are missing."),
    "receipt": ("Receipts for orders", "A copy of the orders sent by you, or for your club."),
    "bid_receipt": ("Receipts for bids", "A copy of the bids that you send."),
    "spoiled": (
        "Warnings about orders",
        "When a sale, a trade or an undo spoils orders already sent.",
    ),
    "bids": ("Warnings about bids", "When your bids lapse."),
    "trade": ("Trade offers", "Offers, and what becomes of them."),
    "friendly": ("Friendlies", "Challenges, and their answers."),
    "message": ("Message alerts", "When a private message is waiting for you."),
    "announcement": ("Announcements", "What the GM tells everyone, and news of an undone session."),
    "ruling": ("Rulings", "When the GM fines or pays your club, or makes a ruling on it."),
    "seat": (
        "Appointments",
        "When you take, leave or stand in at a club, or the GM records your absence.",
    ),
    "account": ("Account warnings", "When the site's owner issues a link to reset your password."),
    "gm": ("GM's alerts", "Held sessions, NMR warnings, resignations and notices of absence."),
    "sheet": ("Orders by reply", "Each session's team sheet, and the answers to your replies."),
    "reply": ("Orders by reply", "Each session's team sheet, and the answers to your replies."),
}
REPLY_KINDS = ("sheet", "reply")  # These are off until a manager turns on orders by reply.

OUT_OF_DATE = "It was out of date before it could be sent."


class Queued(models.Model):
    """A row of the outbox. It is queued in the transaction of its cause, and a task sends it."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        DROPPED = "dropped"

    queued_at = models.DateTimeField(default=timezone.now, db_index=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    due_at = models.DateTimeField(default=timezone.now)  # No sender takes it before then.
    attempts = models.PositiveIntegerField(default=0)
    why = models.CharField(max_length=200, blank=True)  # Why it isn't sent. GMs read this.
    sent_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True


class Mail(Queued):
    game = models.ForeignKey(Game, models.CASCADE, related_name="mail")
    # None for an invitation, whose reader has no account yet. `about` is then the invitation.
    to = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    kind = models.CharField(max_length=20)
    subject = models.CharField(max_length=200)
    text = models.TextField(blank=True)
    # In place of a text: the id of the run, session, orders or bids that it is written from.
    about = models.PositiveBigIntegerField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["state", "due_at"])]
        constraints = [
            models.UniqueConstraint(fields=["game", "kind", "about", "to"], name="one_mail")
        ]

    def __str__(self) -> str:
        return f"Mail {self.pk}"


def new_key() -> str:
    return secrets.token_hex(16)


class Subscription(models.Model):
    """Which of a game's mail someone wants, and the keys in their personal links."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="subscriptions")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    off = DocumentField(default=list, blank=True)  # Kinds.
    # For unsubscribe links. A signature would stop working after a restore onto a new host.
    key = models.CharField(max_length=32, unique=True, default=new_key)
    # For a private game's feeds. It is not `key`, which a forwarded mail would give away.
    feed_key = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_subscription")]

    def __str__(self) -> str:
        return f"{self.user}'s mail from {self.game}"
