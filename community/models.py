from django.conf import settings
from django.db import models
from django.utils import timezone

from clubs.models import Club
from leagues.documents import DocumentField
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
        EDITORIAL = "editorial", "Editorial"
        HOUSE_RULES = "house-rules", "House rules"

    class Status(models.TextChoices):
        SHOWN = "shown"
        HIDDEN = "hidden", "Hidden by the GM"
        DELETED = "deleted"  # Its words are erased. The row stays, to account for its bonus.

    game = models.ForeignKey(Game, models.CASCADE, related_name="posts")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=20, choices=Kind)
    # A comment's subject key, an editorial's session, or the number of a topic's first post.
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
        pieces = (self.Kind.ARTICLE, self.Kind.BLOG, self.Kind.ANNOUNCEMENT, self.Kind.EDITORIAL)
        return self.opens_topic or self.kind in pieces

    @property
    def name(self) -> str:
        """The text for the slug in the post's address."""
        return self.title if self.is_shown else ""


class Message(models.Model):
    """A message that only its two people may read.

    GMs also play, so no console page, export or API may show one.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="messages")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    body = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now)
    read = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["game", "recipient", "read"])]

    def __str__(self) -> str:
        return "A private message"


class Poll(models.Model):
    """An informal poll that the GM opened. An award's ballot has no row: it is in the calendar."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="polls")
    number = models.PositiveIntegerField()
    question = models.CharField(max_length=150)
    answers = DocumentField()
    closes_at = models.DateTimeField()

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_poll")]

    def __str__(self) -> str:
        return self.question


class Vote(models.Model):
    """One vote. Votes are secret, and only their totals are ever shown."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="votes")
    poll = models.CharField(max_length=60)  # A `Question`'s key.
    # A row with no voter and no total records the winner that the GM chose for an award.
    voter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    choice = models.PositiveIntegerField()  # A club's number, or an answer's from 1.
    # An imported game has no voters. One row holds all the votes that a choice had.
    total = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "poll", "voter"], name="one_vote")]

    def __str__(self) -> str:
        return f"A vote in poll {self.poll}"


class Prediction(models.Model):
    """A predicted score. Its points are calculated when it is shown, so an undo can keep it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="predictions")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    match = models.CharField(max_length=60)  # See `community.subjects.match_key`.
    home_goals = models.PositiveSmallIntegerField()
    away_goals = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "match", "user"], name="one_prediction")
        ]
        indexes = [models.Index(fields=["game", "season", "session"])]

    def __str__(self) -> str:
        return f"{self.home_goals}–{self.away_goals}"


class Tally(models.Model):
    """The participation counts that a run used. An undo keeps them, so a rerun uses the same."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="tallies")
    turn = models.PositiveIntegerField()  # The turn in which the session opened.
    rates = DocumentField()
    # Both are by club number, as in the engine's `Inputs`.
    participation = DocumentField()
    withdrawn = DocumentField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["game", "turn"], name="one_tally")]

    def __str__(self) -> str:
        return f"Participation in turn {self.turn}"
