from typing import Literal

from django.db import models

from leagues.documents import DocumentField
from leagues.models.game import Game
from leagues.models.mail import Queued

Topic = Literal["deadline", "results", "auctions", "trades", "announcements"]
# What each is called on the GM's page, and what it sends.
TOPICS: dict[Topic, tuple[str, str]] = {
    "deadline": ("Deadlines", "a day before each, with the clubs whose orders are missing"),
    "results": ("Results", "after each session"),
    "auctions": ("Auctions", "the lots, and then who bought them"),
    "trades": ("Trades", "when one is made, vetoed or reversed"),
    "announcements": ("Announcements", "what a GM tells everyone"),
}
PostKind = Literal[
    "deadline", "results", "lots", "sales", "trade", "deals", "overruled", "announcement", "undo"
]
# A post is sent if the GM has chosen any of its topics.
TOPICS_OF: dict[str, set[Topic]] = {
    "deadline": {"deadline"},
    "results": {"results"},
    "lots": {"auctions"},
    "sales": {"auctions"},
    "trade": {"trades"},
    "deals": {"trades"},
    "overruled": {"trades"},
    "announcement": {"announcements"},
    "undo": {"results", "auctions", "trades"},
}


class ChatChannel(models.Model):
    """A game's group chat."""

    class Service(models.TextChoices):
        DISCORD = "discord"
        SLACK = "slack"
        TELEGRAM = "telegram"

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    service = models.CharField(max_length=10, choices=Service)
    # Whoever has this can post in the chat, so no page, log or archive may show it.
    address = models.TextField()
    topics = DocumentField(default=list, blank=True)
    shows_scores = models.BooleanField(default=True)
    # The GM says that everyone in the chat may see the game, even while it is private.
    members_only = models.BooleanField(default=False)
    trouble = models.CharField(max_length=200, blank=True)  # Why the last post didn't arrive.

    def __str__(self) -> str:
        return f"{self.game}'s {self.get_service_display()} chat"

    def takes(self, kind: str) -> bool:
        return not TOPICS_OF[kind].isdisjoint(self.topics)


class ChatPost(Queued):
    """The outbox of a group chat. A post's text is written when it is sent."""

    channel = models.ForeignKey(ChatChannel, models.CASCADE, related_name="posts")
    kind = models.CharField(max_length=20)
    # The id of its session, offer or announcement. For a deadline, that time in Unix seconds.
    about = models.PositiveBigIntegerField()
    # A long post is several messages, and another attempt starts after those that arrived.
    messages_sent = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["state", "due_at"])]
        constraints = [
            # Sweeps queue these, and two sweeps can run at once.
            models.UniqueConstraint(
                fields=["channel", "kind", "about"],
                condition=models.Q(kind__in=["deadline", "lots"]),
                name="one_chat_post",
            )
        ]

    def __str__(self) -> str:
        return f"Chat post {self.pk}"
