from datetime import time
from functools import cached_property
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.validators import MaxLengthValidator, RegexValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.rulebook import AnyRulebook
from engine.rulebooks import RULEBOOKS
from leagues.deadline_schedule import DeadlineSchedule
from leagues.documents import DocumentField
from leagues.palette import Palette, palette_of

if TYPE_CHECKING:
    from leagues.models.season import Session

COLOUR = RegexValidator(r"^#[0-9a-f]{6}\Z", "Give a colour such as #7a1f3d.")
PICTURE_KEY = RegexValidator(r"^[0-9a-f]{16}\Z")
MAX_WELCOME = 2000


def rule_set_choices() -> list[tuple[str, str]]:
    """Migrations refer to this function and not to its result, so a new rule set needs none."""
    return [(key, rulebook.TITLE) for key, rulebook in RULEBOOKS.items()]


def fridays() -> list[int]:
    return [4]


class Game(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting", "Not started"
        RUNNING = "running"
        PAUSED = "paused"
        HELD = "held", "Held for the GM"

    IMPORTING = "(importing)"  # The slug of a game whose import has not finished.

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=80)
    rules = models.CharField(max_length=20, choices=rule_set_choices)
    gms = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="games_run", blank=True)
    # Whoever plays this game alone. It then has no GM, and its clock is never started.
    solo_player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="solo_games"
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    hold_reason = models.TextField(blank=True)
    # How many sessions have been played.
    turn = models.PositiveIntegerField(default=0)

    private = models.BooleanField("private game", default=False)
    logo = models.CharField(max_length=16, blank=True, validators=[PICTURE_KEY])
    colour = models.CharField(max_length=7, blank=True, validators=[COLOUR])
    welcome = models.TextField(blank=True, validators=[MaxLengthValidator(MAX_WELCOME)])

    time_zone = models.CharField(max_length=64, default="Europe/London")
    deadline_days = DocumentField(default=fridays)  # 0 is Monday.
    deadline_time = models.TimeField(default=time(20))
    odds_enabled = models.BooleanField("show odds on the order form", default=True)
    takes_applications = models.BooleanField("take Job Centre applications", default=True)
    runs_when_ready = models.BooleanField("run as soon as everyone is ready", default=False)

    trades_need_approval = models.BooleanField("trades need the GM's approval", default=False)
    computer_trades = models.BooleanField("computer clubs trade", default=True)
    seals_match_files = models.BooleanField(
        "keep match files sealed until the season ends", default=False
    )

    # Every session's seed follows from this one, which makes a game repeatable and not secret.
    test_seed = models.CharField(max_length=40, blank=True)
    # Rule settings that the GM has chosen for next season. Empty keeps this season's.
    next_settings = DocumentField(default=dict, blank=True)
    # Settings chosen in a season whose start was then undone, by that season's number. They
    # become `next_settings` again when it starts again.
    later_settings = DocumentField(default=dict, blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("public:game", args=[self.slug])

    @property
    def rulebook(self) -> AnyRulebook:
        return RULEBOOKS[self.rules]

    @property
    def palette(self) -> Palette:
        return palette_of(self.colour)

    @property
    def rhythm(self) -> DeadlineSchedule:
        return DeadlineSchedule(
            tuple(self.deadline_days), self.deadline_time, ZoneInfo(self.time_zone)
        )

    @property
    def is_solo(self) -> bool:
        return self.solo_player_id is not None

    @property
    def is_ticking(self) -> bool:
        """Whether the deadline applies. It does in a held game, where the run is only late."""
        return self.status in (self.Status.RUNNING, self.Status.HELD)

    def set_status(self, status: Status, hold_reason: str = "") -> None:
        self.status, self.hold_reason = status, hold_reason
        self.save(update_fields=["status", "hold_reason"])

    @cached_property
    def open_session(self) -> "Session":
        """The session to be played next. Taking the game's lock clears the cached value."""
        return self.sessions.get(turn=self.turn)

    @property
    def last_played(self) -> "Session | None":
        return self.sessions.filter(turn=self.turn - 1).first()


class Record(models.Model):
    """Something that a run or a move wrote. Undo deletes every record from a turn onwards.

    A session's run and the moves that follow it, up to the next run, share a turn. What a new
    game starts with is of turn 0.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="%(class)ss")
    turn = models.PositiveIntegerField()

    class Meta:
        abstract = True


class Token(models.Model):
    """Lets a program use the API as its user, in one game. Only its digest is kept."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="tokens")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40)
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "user", "name"], name="one_token")]

    def __str__(self) -> str:
        return self.name
