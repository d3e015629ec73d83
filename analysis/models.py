"""Every row here can be worked out again from the game's history, so none is exported."""

from django.db import models

from analysis.records.kinds import KINDS, Kind
from clubs.models import Club
from engine.analysis.races import PRIZES, Prize
from leagues.documents import DocumentField
from leagues.models import Competition, Game, Record
from matches.models import Fixture
from players.models import Player


class Analysis(Record):
    """The work on one turn. The run that opens the turn makes the row.

    An undo deletes it, and a ruling replaces it. Work that finds its row gone saves nothing.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="analyses")
    attempts = models.PositiveIntegerField(default=0)
    attempted_at = models.DateTimeField(null=True, blank=True)
    ready = models.BooleanField(default=False)
    # If it is due and also ready, only the records have to be checked again.
    due = models.BooleanField(default=True)

    class Meta:
        verbose_name_plural = "analyses"
        constraints = [models.UniqueConstraint(fields=["game", "turn"], name="one_analysis")]
        indexes = [models.Index(fields=["game"], condition=models.Q(due=True), name="due_analyses")]

    def __str__(self) -> str:
        return f"Analysis of turn {self.turn}"


class MatchOdds(Record):
    """A played match's odds. They are fractions, after extra time and before any shootout."""

    fixture = models.OneToOneField(Fixture, models.CASCADE, related_name="odds")
    # How often it was played again. With 0 it was imported without its file, and the odds are an
    # estimate from the squads and the earlier results.
    runs = models.PositiveIntegerField()
    from_report = models.BooleanField()  # Its file was sealed, so only the public orders were used.
    home_win = models.FloatField()
    draw = models.FloatField()
    away_win = models.FloatField()

    class Meta:
        verbose_name_plural = "match odds"

    def __str__(self) -> str:
        return f"Odds of {self.fixture}"

    def chance_of(self, lead: int) -> float:
        """The chance of a home win, a draw or an away win, given the home side's lead."""
        return self.home_win if lead > 0 else self.away_win if lead < 0 else self.draw

    @property
    def of_result(self) -> float:
        """The chance of the result on the pitch, whatever the GM has awarded since."""
        played = self.fixture.as_played
        return self.chance_of((played.home_goals or 0) - (played.away_goals or 0))


class Projection(Record):
    """A club's chances in its division after this turn's run.

    A chance is exactly 0 or 1 only if no results could change it. It is None if the division has
    no such place. Promotion and relegation include going up or down through a play-off.
    """

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="projections")
    club = models.ForeignKey(Club, models.CASCADE, related_name="projections")
    first = models.FloatField()
    promotion = models.FloatField(null=True, blank=True)
    play_off = models.FloatField(null=True, blank=True)
    relegation = models.FloatField(null=True, blank=True)
    points = models.FloatField()  # At the end of the season, on average.
    # How each chance has changed since the turn before, by its field's name.
    change = DocumentField(default=dict)

    class Meta:
        ordering = ["competition", "turn", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "turn", "club"], name="one_projection")
        ]
        indexes = [models.Index(fields=["game", "turn"])]

    def __str__(self) -> str:
        return f"{self.club} in {self.competition}"

    @property
    def chances(self) -> dict[Prize, float]:
        """Only those that the division has."""
        return {each: chance for each in PRIZES if (chance := getattr(self, each)) is not None}


class Stake(Record):
    """What a league match of the next session means to one of its clubs: its largest swing."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="stakes")
    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    prize = models.CharField(max_length=12)  # first, promotion or relegation.
    # As in a projection, 0 and 1 mean certain, whatever happens in every other match.
    if_win = models.FloatField()
    if_draw = models.FloatField()
    if_loss = models.FloatField()

    class Meta:
        indexes = [models.Index(fields=["game", "turn"])]

    def __str__(self) -> str:
        return f"{self.club} in {self.fixture}"

    @property
    def swing(self) -> float:
        return abs(self.if_win - self.if_loss)


class Mark(Record):
    """A record as it stood after this turn. The latest of each kind and book stands today."""

    kind = models.CharField(max_length=30)  # A key of `analysis.records.kinds.KINDS`.
    # The club in whose own book it is. None means the whole league's book.
    book = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="marks")
    value = models.IntegerField()
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    # In place of `player`, the name of a player who retired before the league moved here.
    former_player = models.CharField(max_length=60, blank=True)
    # The match, or the last match of a run.
    fixture = models.ForeignKey(Fixture, models.CASCADE, null=True, blank=True, related_name="+")
    season = models.PositiveIntegerField(null=True, blank=True)  # A moved-in total may have none.
    # The record that it broke. These are None for a first mark, and when a holder adds to a run
    # or a total that is the record already.
    old_value = models.IntegerField(null=True, blank=True)
    old_season = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["turn", "pk"]
        indexes = [
            models.Index(fields=["game", "turn"]),
            models.Index(fields=["game", "book", "kind", "turn"]),
        ]

    def __str__(self) -> str:
        return f"{self.title}: {self.figure}"

    @property
    def definition(self) -> Kind:
        return KINDS[self.kind]

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def figure(self) -> str:
        """Such as "9 matches" or "1,250k"."""
        return self.definition.in_words(self.value)

    @property
    def old_figure(self) -> str:
        return "" if self.old_value is None else self.definition.in_words(self.old_value)

    @property
    def when(self) -> str:
        if self.season is None:
            return "before the league moved here"
        return f"{'up to ' if self.definition.is_total else ''}season {self.season}"

    @property
    def player_name(self) -> str:
        return self.player.name if self.player else self.former_player

    @property
    def holder(self) -> str:
        """Such as "Ashby Town" for a club, or "Joe Pike (Ashby Town)" for a player."""
        if not self.player_name:
            return str(self.club)
        return f"{self.player_name} ({self.club})" if self.club else self.player_name
