from django.conf import settings
from django.db import models
from django.utils import timezone

from clubs.models import Club
from leagues.models import Game


class Post(models.Model):
    """Anything written in public. An undo keeps it, so it refers to its subject by a key."""

    class Kind(models.TextChoices):
        # The kinds that earn a bonus have the same names as the engine's contributions.
        ARTICLE = "article", "Newspaper article"
        BLOG = "blog", "Blog post"
        FORUM = "forum", "Forum post"
        WALL = "wall", "Wall post"
        MATCH_COMMENT = "match-comment", "Match comment"
        AUCTION_COMMENT = "auction-comment", "Auction comment"
        TRADE_COMMENT = "trade-comment", "Trade comment"
        ANNOUNCEMENT = "announcement", "Announcement"
        HOUSE_RULES = "house-rules", "House rules"

    class Status(models.TextChoices):
        SHOWN = "shown"
        HIDDEN = "hidden", "Hidden by the GM"
        DELETED = "deleted"  # Its words are erased. The row stays, to account for its bonus.

    game = models.ForeignKey(Game, models.CASCADE, related_name="posts")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=20, choices=Kind)
    # A comment's subject key, or the number of the post that opened a forum topic.
    thread = models.CharField(max_length=60, blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    # The club that the author managed at the time. A GM may have none.
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="posts")
    title = models.CharField(max_length=150, blank=True)  # A comment has its subject's title.
    body = models.TextField()
    status = models.CharField(max_length=10, choices=Status, default=Status.SHOWN)
    written_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True, blank=True)
    edited_by_gm = models.BooleanField(default=False)
    # The turn of the tally that paid for it.
    counted_in = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_post")]
        indexes = [
            models.Index(fields=["game", "kind", "thread", "number"]),
            models.Index(fields=["game", "status", "counted_in"]),
        ]

    def __str__(self) -> str:
        """Leave out the post's text, because the log must not repeat text that was hidden."""
        return f"{self.author}’s {self.get_kind_display().lower()} (number {self.number})"

    @property
    def is_shown(self) -> bool:
        return self.status == self.Status.SHOWN

    @property
    def is_erased(self) -> bool:
        """Whether its author deleted it, or it was hidden when its game was exported."""
        return not self.body

    @property
    def opens_topic(self) -> bool:
        return self.kind == self.Kind.FORUM and self.thread in ("", str(self.number))

    @property
    def has_headline(self) -> bool:
        """Whether its author gives it a title, and it has a page to itself."""
        pieces = (self.Kind.ARTICLE, self.Kind.BLOG, self.Kind.ANNOUNCEMENT)
        return self.opens_topic or self.kind in pieces

    @property
    def name(self) -> str:
        """The text for the slug in the post's address."""
        return self.title if self.is_shown else ""
