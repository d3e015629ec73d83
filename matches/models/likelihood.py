from django.db import models

from leagues.models import Record
from matches.models.fixture import Match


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

    def __str__(self) -> str:
        return f"Likelihood of {self.match}"
