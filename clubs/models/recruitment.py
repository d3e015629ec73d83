import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from clubs.models.club import Club
from leagues.models import Game

VALID_FOR = timedelta(days=14)
MAX_ADDRESS_LENGTH = 254


def new_token() -> str:
    return secrets.token_urlsafe(16)


def expiry() -> datetime:
    return timezone.now() + VALID_FOR


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def live(self) -> "InvitationQuerySet":
        return self.filter(places__gt=0, expires_at__gt=timezone.now())


class Invitation(models.Model):
    """A link that lets whoever has it make an account and take a club."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    # None lets each newcomer choose among the free clubs.
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    places = models.PositiveIntegerField(default=1)  # How many more people can use it.
    note = models.CharField(max_length=80, blank=True)  # Who was sent the link. Only GMs see this.
    expires_at = models.DateTimeField(default=expiry)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Invitation to {self.club or self.game}"

    def get_absolute_url(self) -> str:
        return reverse("public:join", args=[self.game.slug, self.token])


class ListedManager(models.Model):
    """The person whom a club is kept for, from the sheets of a league that moved in.

    Only the game's GMs see this. It is deleted when anyone takes the club.
    """

    club = models.OneToOneField(Club, models.CASCADE, related_name="listed_manager")
    name = models.CharField(max_length=60, blank=True)
    email = models.EmailField(max_length=MAX_ADDRESS_LENGTH, blank=True)
    invitation = models.OneToOneField(
        Invitation, models.SET_NULL, null=True, blank=True, related_name="listed_manager"
    )

    def __str__(self) -> str:
        return f"Listed manager of {self.club}"


class Application(models.Model):
    """An application at the Job Centre. A visitor makes an account only after being accepted."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    game = models.ForeignKey(Game, models.CASCADE, related_name="applications")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    name = models.CharField(max_length=150)
    email = models.EmailField(blank=True)
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    message = models.TextField(blank=True)
    sent_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    invitation = models.OneToOneField(
        Invitation, models.SET_NULL, null=True, blank=True, related_name="application"
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Application from {self.name}"

    def get_absolute_url(self) -> str:
        return reverse("public:application", args=[self.game.slug, self.token])
