from django.db import models
from django.urls import reverse
from django.utils import timezone

from clubs.models import Club
from engine.market.trades import Trade
from leagues.documents import DocumentField, from_data
from leagues.models import Game, Record
from matches.models import Version
from players.models import Player


class Bids(Version):
    """One version of a club's bids in an auction.

    An undo keeps it, in case the same lots are drawn again.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="bids")
    turn = models.PositiveIntegerField()  # The turn in which its session is open.
    # The `lot_figures` of the lots that it was for, from when an undo took them back.
    undone_lots = DocumentField(default=list)

    class Meta(Version.Meta):
        verbose_name_plural = "bids"
        indexes = [models.Index(fields=["game", "turn"])]


class Listing(Record):
    """A player or a member of staff on the transfer list. It is an advert, and binds nobody.

    A computer club's rows are a copy of the list in its state, with its prices of the moment.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="listings")
    player = models.OneToOneField(Player, models.CASCADE, related_name="listing")
    asking = models.PositiveIntegerField(null=True, blank=True)
    note = models.CharField(max_length=140, blank=True)

    def __str__(self) -> str:
        return f"{self.player}, listed by {self.club}"


class Lot(Record):
    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    reserve = models.PositiveIntegerField()
    detail = DocumentField()  # The player or the CPs on offer.

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_lot")]
        indexes = [models.Index(fields=["game", "season", "session", "number"])]

    def __str__(self) -> str:
        return f"Lot {self.number}"


class Sale(Record):
    """How a lot's auction ended, with or without a winner."""

    lot = models.OneToOneField(Lot, models.CASCADE, related_name="sale")
    winner = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    price = models.PositiveIntegerField(null=True, blank=True)
    bids = DocumentField()

    def __str__(self) -> str:
        return f"Sale of {self.lot}"


class Offer(models.Model):
    """A trade, from its proposal to its end. The terms never change: a counter is a new offer.

    Comments refer to its number, so an undo keeps the row and changes only its status.
    """

    class Status(models.TextChoices):
        OPEN = "open", "Awaiting an answer"
        AGREED = "agreed", "Awaiting the GM"
        DONE = "done", "Done"
        COUNTERED = "countered"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        LAPSED = "lapsed"
        VETOED = "vetoed"
        REVERSED = "reversed"
        UNDONE = "undone"

    PENDING = (Status.OPEN, Status.AGREED)
    PUBLIC = (Status.DONE, Status.VETOED, Status.REVERSED, Status.UNDONE)

    game = models.ForeignKey(Game, models.CASCADE, related_name="offers")
    number = models.PositiveIntegerField()
    proposer = models.ForeignKey(Club, models.CASCADE, related_name="offers_made")
    partner = models.ForeignKey(Club, models.CASCADE, related_name="offers_received")
    # The computer manager who spoke for each club. It is empty for a person.
    proposer_computer = models.CharField(max_length=80, blank=True)
    partner_computer = models.CharField(max_length=80, blank=True)
    terms = DocumentField()
    # What each club gives, in words. The text stays right after players age or leave the game.
    proposer_gives = models.TextField()
    partner_gives = models.TextField()
    message = models.TextField(blank=True)  # Only the two clubs see it, even after a deal.
    counters = models.PositiveIntegerField(null=True, blank=True)  # An earlier offer's number.
    offered_at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    why = models.TextField(blank=True)  # Why the trade was not made, or was taken back.
    changed_at = models.DateTimeField(default=timezone.now)
    # The session that was open when it was offered, and then when it was made.
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()

    deal = DocumentField(default=dict, blank=True)  # The data that is needed to reverse it.
    made_in_turn = models.PositiveIntegerField(null=True, blank=True)
    reversed_in_turn = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["-changed_at", "-number"]
        indexes = [models.Index(fields=["game", "status"])]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_offer")]

    def __str__(self) -> str:
        return f"Trade {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("desk:trade", args=[self.game.slug, self.number])

    @property
    def trade(self) -> Trade:
        return from_data(Trade, self.terms)

    @property
    def summary(self) -> str:
        return (
            f"{self.proposer_gives} from {self.proposer}, "
            f"for {self.partner_gives} from {self.partner}"
        )

    @property
    def is_public(self) -> bool:
        return self.status in self.PUBLIC

    @property
    def is_pending(self) -> bool:
        return self.status in self.PENDING

    def become(self, status: Status, why: str = "") -> None:
        self.status, self.why, self.changed_at = status, why, timezone.now()
        self.save()


KINDS = {
    "auction": "Auction",
    "trade": "Trade",
    "sale": "Non-league sale",
    "release": "Release",
    "signing": "Non-league signing",
    "youth": "Youth",
    "draft": "Draft",
    "ruling": "GM’s ruling",
}


class Transfer(Record):
    """A player joining or leaving a club. No club on one side means outside the league."""

    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    kind = models.CharField(max_length=10)
    player = models.ForeignKey(Player, models.CASCADE, related_name="transfers")
    seller = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    buyer = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    price = models.PositiveIntegerField()
    trade = models.PositiveIntegerField(null=True, blank=True)  # The number of its offer.

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["game", "turn"])]

    def __str__(self) -> str:
        return f"{self.player}: {self.kind}"

    @property
    def kind_name(self) -> str:
        return KINDS[self.kind]
