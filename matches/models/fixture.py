from copy import copy
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.formats import date_format

from clubs.models import Club
from leagues.documents import DocumentField
from leagues.models import Competition, Game, Record


class Fixture(Record):
    """A result that moved in with its league has a score and no `Match`.

    In a season before the move, a session of 0 means that the session is not known.
    """

    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField()
    session = models.PositiveIntegerField()
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="fixtures")
    round = models.CharField(max_length=60)
    stage = models.PositiveIntegerField()  # The round of a knockout, from 1. Otherwise 0.
    home = models.ForeignKey(Club, models.CASCADE, related_name="home_fixtures")
    away = models.ForeignKey(Club, models.CASCADE, related_name="away_fixtures")
    neutral = models.BooleanField()
    decider = models.CharField(max_length=10)
    # For a second leg that moved in: this home and away club's goals in the first.
    first_leg = DocumentField(null=True, blank=True)
    referee = models.PositiveIntegerField(null=True, blank=True)

    home_goals = models.PositiveIntegerField(null=True, blank=True)
    away_goals = models.PositiveIntegerField(null=True, blank=True)
    home_shootout = models.PositiveIntegerField(null=True, blank=True)
    away_shootout = models.PositiveIntegerField(null=True, blank=True)
    extra_time = models.BooleanField(default=False)
    # The engine's `Award`, if the GM awarded the match. The score above is then the awarded one.
    award = DocumentField(null=True, blank=True)
    played_on = models.DateField(null=True, blank=True)  # Only a result that moved in has a date.

    class Meta:
        ordering = ["season", "session", "competition__order", "number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_fixture")]
        indexes = [
            models.Index(fields=["game", "season", "session"]),
            models.Index(fields=["home", "season"]),
            models.Index(fields=["away", "season"]),
        ]

    def __str__(self) -> str:
        return f"{self.home} {self.score} {self.away}"

    def get_absolute_url(self) -> str:
        return reverse("public:match", args=[self.game.slug, self])

    @property
    def name(self) -> str:
        """The name has no score, so that the address is the same before and after the match."""
        return f"{self.home} v {self.away}"

    @property
    def played(self) -> bool:
        return self.home_goals is not None

    @property
    def clubs(self) -> tuple[Club, Club]:
        return self.home, self.away

    @property
    def score(self) -> str:
        return f"{self.home_goals}–{self.away_goals}" if self.played else "v"

    @property
    def as_played(self) -> Self:
        """The fixture with its score on the pitch, whatever the GM has awarded. Never save it."""
        if not self.award:
            return self
        played = copy(self)
        vars(played).update(self.award["played"], award=None)
        return played

    @property
    def occasion(self) -> str:
        """As much as is known of when a moved-in match was played."""
        session = f"Session {self.session}" if self.session else ""
        day = date_format(self.played_on, "j F Y") if self.played_on else ""
        return " · ".join(filter(None, (self.round, session, day)))

    @property
    def winner(self) -> Club | None:
        """The winner, counting any shootout. None if the match was drawn or is not yet played."""
        home = self.home_goals or 0, self.home_shootout or 0
        away = self.away_goals or 0, self.away_shootout or 0
        return None if home == away else self.home if home > away else self.away

    @property
    def aggregate(self) -> tuple[int, int]:
        """The home and away club's goals, with those of any first leg."""
        home, away = self.first_leg or (0, 0)
        return home + (self.home_goals or 0), away + (self.away_goals or 0)

    @property
    def through(self) -> Club | None:
        """The winner of the tie. After a second leg, it may not be the winner of the match."""
        kicks = (self.home_shootout or 0) - (self.away_shootout or 0)
        lead = kicks or self.aggregate[0] - self.aggregate[1]
        if self.award or not self.played or not lead:
            return self.winner
        return self.home if lead > 0 else self.away

    @property
    def settled(self) -> str:
        """How the match ended, if it went beyond normal time, was a second leg or was awarded."""
        if self.award:
            return f"Awarded to {self.winner} by the GM"
        if self.home_shootout is not None and self.away_shootout is not None:
            (least, most), how = sorted((self.home_shootout, self.away_shootout)), "penalties"
        elif self.first_leg and self.played:
            (least, most), how = sorted(self.aggregate), "aggregate"
        else:
            return "After extra time" if self.extra_time else ""
        after = " after extra time" if self.extra_time else ""
        return f"{self.through} win {most}–{least} on {how}{after}"


class Match(Record):
    """A played fixture's match file and report, each packed by `leagues.documents`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="matches")
    fixture = models.OneToOneField(Fixture, models.CASCADE, related_name="match")
    engine = models.PositiveIntegerField()  # The number of the engine that played it.
    file = models.BinaryField()  # Empty if it was still sealed when the game was exported.
    report = models.BinaryField()

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return str(self.fixture)


class Likelihood(Record):
    """How a played match ends when it is played many times over, with the same orders.

    The three results are shares of the runs, after extra time and before any shootout.
    """

    match = models.OneToOneField(Match, models.CASCADE, related_name="likelihood")
    runs = models.PositiveIntegerField()
    home_win = models.FloatField()
    draw = models.FloatField()
    away_win = models.FloatField()
    home_goals = models.FloatField()  # On average.
    away_goals = models.FloatField()
    # Whether the file was sealed, so that the sides had only the orders that the report shows.
    from_report = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Likelihood of {self.match}"
