from datetime import datetime
from hashlib import sha256

from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.words import session_in_sentence
from leagues.documents import DocumentField
from leagues.models.game import Game, Record

# A session's season and number. Forms and commands use these to name a session.
SessionKey = tuple[int, int]


def hash_of(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


class Season(Record):
    number = models.PositiveIntegerField()
    # Every value is stored, or an upgrade with a new default would alter a season under way.
    settings = DocumentField()
    calendar = DocumentField()
    # The part of the engine's state that has no table of its own.
    detail = DocumentField()
    # Each player's figures, if the rule set keeps any. They have their own column because they are
    # much larger than the rest.
    records = DocumentField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_season")]

    def __str__(self) -> str:
        return f"Season {self.number}"


class Session(Record):
    """A session that is open or has been played. Later ones are only in the season's calendar.

    Its `turn` is the turn in which it opened. The records that its run writes have `run_turn`.
    """

    season = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=20)
    name = models.CharField(max_length=80)

    seed = models.CharField(max_length=64)  # Secret until the session has been played.

    opened_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True, blank=True)  # None until the game starts.
    deadline_set_at = models.DateTimeField(null=True, blank=True)
    # When the sweep should queue the run. It is None after the run, and while the game is paused.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # When a sweep should next look for reminders to send, or for an early run.
    check_at = models.DateTimeField(null=True, blank=True, db_index=True)
    forced = models.BooleanField(default=False)  # The GM asked for the run.
    excuses_all = models.BooleanField(default=False)  # Nobody is marked NMR.
    attempts = models.PositiveIntegerField(default=0)
    attempted_at = models.DateTimeField(null=True, blank=True)
    played_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["turn"]
        constraints = [
            models.UniqueConstraint(fields=["game", "turn"], name="one_session_a_turn"),
            models.UniqueConstraint(fields=["game", "season", "number"], name="one_session"),
        ]

    def __str__(self) -> str:
        return f"Season {self.season}, {self.name[:1].lower()}{self.name[1:]}"

    @property
    def in_sentence(self) -> str:
        return session_in_sentence(self.name)

    def get_absolute_url(self) -> str:
        return reverse("public:session", args=[self.game.slug, self.season, self.number])

    @property
    def key(self) -> SessionKey:
        return self.season, self.number

    @property
    def run_turn(self) -> int:
        return self.turn + 1

    @property
    def seed_hash(self) -> str:
        return hash_of(self.seed)

    @property
    def published_seed(self) -> str | None:
        return self.seed if self.played_at else None

    @property
    def was_undone(self) -> bool:
        runs = UndoneRun.objects.filter(game=self.game_id, season=self.season, session=self.number)
        return runs.exists()

    def is_closed(self, at: datetime) -> bool:
        if self.played_at:
            return True
        return self.game.is_ticking and self.deadline is not None and at > self.deadline


class Postponement(models.Model):
    """The deadline that a GM chose for a session. It is kept if the session before is undone."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="postponements")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    deadline = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "season", "session"], name="one_postponement")
        ]

    def __str__(self) -> str:
        return f"Session {self.season}.{self.session}, postponed to {self.deadline}"


class Competition(Record):
    season = models.PositiveIntegerField()
    key = models.SlugField(db_index=False)
    name = models.CharField(max_length=80)
    kind = models.CharField(max_length=20)
    league = models.PositiveIntegerField(null=True, blank=True)
    division = models.PositiveIntegerField(null=True, blank=True)
    order = models.PositiveIntegerField()
    detail = DocumentField()

    class Meta:
        ordering = ["season", "order"]
        constraints = [
            models.UniqueConstraint(fields=["game", "season", "key"], name="one_competition")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("public:competition", args=[self.game.slug, self.season, self.key])


class Commitment(models.Model):
    """The published hash of a session's seed. The latest row for a session is the one in force.

    An undo keeps these rows, so everyone can still see the seeds of the runs that were undone.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="commitments")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    seed_hash = models.CharField(max_length=64)
    at = models.DateTimeField(default=timezone.now)
    reason = models.CharField(max_length=80)  # Such as "when the session opened".
    seed = models.CharField(max_length=64, blank=True)  # Empty until a run has used it.

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["game", "season", "session"])]

    def __str__(self) -> str:
        return self.seed_hash


class UndoneRun(models.Model):
    """What an undo keeps of a run. While a session has any, its orders and bids are closed."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="undone_runs")
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    seed = models.CharField(max_length=64)
    deadline = models.DateTimeField()
    rolled = models.BinaryField(blank=True)  # An `engine.rolls.Rolled`, packed.
    fixtures = DocumentField(default=list)  # The numbers of those that it played.
    lots = DocumentField(default=list)  # The `lot_figures` of those that it sold.
    excused = DocumentField(default=list)  # The clubs that needed no notice of absence.
    # Pairs of a club's number and its version's. These versions are no longer sealed.
    orders_used = DocumentField(default=list)
    bids_used = DocumentField(default=list)

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["game", "season", "session"], name="undone_runs_of_a_session")
        ]

    def __str__(self) -> str:
        return f"Undone run of session {self.season}.{self.session}"
