"""Each club's chances in a division, from playing the rest of its season many times."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import hypot, sqrt
from random import Random
from statistics import NormalDist

from engine.analysis.races import AWAY_WIN, DRAW, HOME_WIN, Prize, Race, Supposed
from engine.analysis.ratings import Ratings
from engine.season.calendar import Fixture

SEASONS = 3000  # Each chance is then within two points of the model's, 19 times in 20.
SEED = 1  # It is fixed, so that the same facts always give the same figures.
DIGITS = 4
MIN_CHANCE = 10**-DIGITS  # A sample can't show that anything is certain or impossible.
MIN_SWING = 0.05  # A match that moves a chance by less has nothing at stake.
_STEPS = 4096  # How many values stand in for the normal distribution.


@dataclass(frozen=True, kw_only=True)
class Prospect:
    """A chance is exactly 0 or 1 only if no results could change it."""

    club: int
    chances: dict[Prize, float]
    points: float


@dataclass(frozen=True, kw_only=True)
class AtStake:
    fixture: int
    club: int
    prize: Prize
    if_win: float
    if_draw: float
    if_loss: float

    @property
    def swing(self) -> float:
        return abs(self.if_win - self.if_loss)


class Forecast:
    """The seasons are played when this object is created.

    A set of seasons is kept as the bits of an integer, so `&` gives those in both of two sets.
    """

    def __init__(
        self, race: Race, ratings: Ratings, session: int, seasons: int | None = None
    ) -> None:
        """The stakes are for the matches of `session`."""
        self._race, self._ratings, self._seasons = race, ratings, seasons or SEASONS
        self._next = [fixture for fixture in race.to_play if fixture.session == session]
        self._later = [fixture for fixture in race.to_play if fixture.session != session]
        self._with_prize: dict[tuple[int, Prize], int] = defaultdict(int)
        self._with_outcome: dict[tuple[int, int], int] = defaultdict(int)
        self._points = dict.fromkeys((row.club for row in race.rows), 0)
        self._random = Random(SEED).random
        self._play_seasons()

    def prospects(self) -> list[Prospect]:
        """In table order."""
        every_season = (1 << self._seasons) - 1
        return [
            Prospect(
                club=club,
                chances=self._chances(club, every_season),
                points=round(points / self._seasons, 1),
            )
            for club, points in self._points.items()
        ]

    def stakes(self) -> list[AtStake]:
        """For each club in each of the next matches, the chance that the result moves most."""
        found = (self._stake(fixture, club) for fixture in self._next for club in fixture.clubs)
        return [stake for stake in found if stake.swing >= MIN_SWING]

    def _stake(self, fixture: Fixture, club: int) -> AtStake:
        won = HOME_WIN if club == fixture.home else AWAY_WIN
        win, draw, loss = (
            self._chances(club, self._with_outcome[fixture.number, each], Supposed(fixture, each))
            for each in (won, DRAW, -won)
        )
        stakes = (
            AtStake(
                fixture=fixture.number,
                club=club,
                prize=prize,
                if_win=win[prize],
                if_draw=draw[prize],
                if_loss=loss[prize],
            )
            for prize in win
            if prize != "play_off"
        )
        return max(stakes, key=lambda stake: stake.swing)

    def _chances(
        self, club: int, among: int, supposed: Supposed | None = None
    ) -> dict[Prize, float]:
        certain = self._race.certainties(club, supposed)
        chances: dict[Prize, float] = {}
        for prize in self._race.prizes:
            seasons = self._with_prize[club, prize]
            # One season's worth of the overall chance, in case a result was never played.
            overall = seasons.bit_count() / self._seasons
            share = ((seasons & among).bit_count() + overall) / (among.bit_count() + 1)
            sampled = min(max(round(share, DIGITS), MIN_CHANCE), 1 - MIN_CHANCE)
            chances[prize] = float(certain.get(prize, sampled))
        return chances

    def _play_seasons(self) -> None:
        race, ratings, random = self._race, self._ratings, self._random
        model, normal = ratings.model, _normal_values()
        luck = [model.luck * each for each in normal]
        played = sum(row.played for row in race.rows) // 2
        to_come = len(race.to_play) / (played + len(race.to_play) or 1)
        drift = model.drift * sqrt(to_come)
        doubts = [(c, ratings.rating[c], hypot(ratings.doubt[c], drift)) for c in self._points]
        matches = [
            (each.home, each.away, 0 if each.neutral else ratings.home, each.number, is_next)
            for is_next, fixtures in ((True, self._next), (False, self._later))
            for each in fixtures
        ]
        for season in range(self._seasons):
            bit = 1 << season
            rating = {c: mean + doubt * normal[int(random() * _STEPS)] for c, mean, doubt in doubts}
            points = {row.club: row.points for row in race.rows}
            lead = {row.club: float(row.goal_difference) for row in race.rows}
            for home, away, advantage, fixture, is_next in matches:
                margin = rating[home] - rating[away] + advantage + luck[int(random() * _STEPS)]
                if -model.draw <= margin <= model.draw:
                    outcome = DRAW
                    points[home] += race.draw
                    points[away] += race.draw
                else:
                    outcome = HOME_WIN if margin > 0 else AWAY_WIN
                    points[home if margin > 0 else away] += race.win
                    lead[home] += margin
                    lead[away] -= margin
                if is_next:
                    self._with_outcome[fixture, outcome] |= bit
            for club, total in points.items():
                self._points[club] += total
            self._give_prizes(self._final_order(points, lead, rating), rating, bit)

    def _final_order(
        self, points: dict[int, int], lead: dict[int, float], rating: dict[int, float]
    ) -> list[int]:
        """The sort is stable, so clubs that stay level keep the order that tie-breaks gave them."""
        order = list(points)
        if self._race.to_play:
            return sorted(order, key=lambda club: (-points[club], -lead[club]))
        for group in self._race.level:
            start = min(map(order.index, group))
            order[start : start + len(group)] = self._play_off(list(group), rating)
        return order

    def _play_off(self, clubs: list[int], rating: dict[int, float]) -> list[int]:
        """The winner first."""
        luck, normal = self._ratings.model.luck / sqrt(2), _normal_values()
        return sorted(clubs, key=lambda c: -rating[c] - luck * normal[int(self._random() * _STEPS)])

    def _give_prizes(self, order: list[int], rating: dict[int, float], bit: int) -> None:
        for prize, places in self._race.places.items():
            for place in places:
                self._with_prize[order[place - 1], prize] |= bit
        for prize, places_in_tie in self._race.play_offs:
            winner, loser = self._play_off([order[place - 1] for place in places_in_tie], rating)
            self._with_prize[winner if prize == "promotion" else loser, prize] |= bit


@cache
def _normal_values() -> list[float]:
    """Equally likely values of the standard normal distribution. Picking one is quick."""
    return [NormalDist().inv_cdf((step + 0.5) / _STEPS) for step in range(_STEPS)]
