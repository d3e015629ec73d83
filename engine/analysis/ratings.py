"""How strong each club is, judged by its squad and by this season's results.

A rating is in goals. A match's margin is taken to be the home club's rating, less the away club's,
plus the home advantage, plus luck that has a normal distribution. No orders are read.
"""

from dataclasses import dataclass
from math import fsum, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

from engine.clubs import AnyClub
from engine.game import AnyGame

SQUAD = 16  # The players who count. Reserves matter, since starters tire and get hurt.
MAX_MARGIN = 5  # A rout says no more of a club than a win by this many goals.
ROUNDS_OF_FITTING = 12
# The usual home advantage weighs as much as this many matches. A GM's rules may give another.
HOME_MATCHES = 60
# People differ from each other more than computer managers do. This factor is a judgement.
PEOPLES_SPREAD = 2.5


@dataclass(frozen=True, kw_only=True)
class Model:
    """A rule set's figures, in goals. `benchmarks.projections` tests them."""

    squad: float  # What it is worth to have a squad that is e times as skilled.
    home: float
    spread: float  # How far a rating is from what the squad suggests, as a standard deviation.
    drift: float  # How far it moves in a whole season, likewise.
    luck: float  # The standard deviation of one match's margin.
    draw: float  # A margin within this of 0 is a draw.


class Chances(NamedTuple):
    home_win: float
    draw: float
    away_win: float


@dataclass(frozen=True, kw_only=True)
class Ratings:
    model: Model
    home: float
    rating: dict[int, float]  # By club.
    doubt: dict[int, float]  # Each rating's standard deviation.

    def chances(self, home: int, away: int, *, neutral: bool) -> Chances:
        """A club that has no rating yet counts as an average one."""
        lead = self.rating.get(home, 0) - self.rating.get(away, 0) + (0 if neutral else self.home)
        doubts = (self.doubt.get(club, self.model.spread) ** 2 for club in (home, away))
        margin = NormalDist(lead, sqrt(self.model.luck**2 + fsum(doubts)))
        away_win, not_home_win = margin.cdf(-self.model.draw), margin.cdf(self.model.draw)
        return Chances(1 - not_home_win, not_home_win - away_win, away_win)


def rate(game: AnyGame, model: Model) -> Ratings:
    """The likeliest ratings, found by improving each in turn while the others are held."""
    squads = {number: model.squad * _squad_level(club) for number, club in game.clubs.items()}
    average = fsum(squads.values()) / len(squads)
    prior = {number: level - average for number, level in squads.items()}
    # How many matches the squad's evidence is worth.
    weight = {
        number: (model.luck / _spread(club, model)) ** 2 for number, club in game.clubs.items()
    }
    results = _results(game)
    seen: dict[int, list[tuple[int, int, int]]] = {number: [] for number in prior}
    for host, guest, at_home, margin in results:
        seen[host].append((guest, at_home, margin))
        seen[guest].append((host, -at_home, -margin))

    rating, home = dict(prior), model.home
    for _ in range(ROUNDS_OF_FITTING):
        for club, matches in seen.items():
            shown = fsum(margin + rating[other] - venue * home for other, venue, margin in matches)
            rating[club] = (weight[club] * prior[club] + shown) / (weight[club] + len(matches))
        edges = [margin - rating[a] + rating[b] for a, b, at_home, margin in results if at_home]
        home = (HOME_MATCHES * model.home + fsum(edges)) / (HOME_MATCHES + len(edges))
    doubt = {club: model.luck / sqrt(weight[club] + len(seen[club])) for club in seen}
    return Ratings(model=model, home=home, rating=rating, doubt=doubt)


def _squad_level(club: AnyClub) -> float:
    return log(1 + sum(club.best_skills(SQUAD)) / SQUAD)


def _spread(club: AnyClub, model: Model) -> float:
    return model.spread * (PEOPLES_SPREAD if club.seat == "manager" else 1)


def _results(game: AnyGame) -> list[tuple[int, int, int, int]]:
    """Each league match's clubs, 1 if it had a home side, and its margin on the pitch."""
    divisions = {each.key for each in game.divisions}
    found = []
    for fixture in game.fixtures:
        result = fixture.award.played if fixture.award else fixture.result
        if result and fixture.competition in divisions:
            margin = max(-MAX_MARGIN, min(MAX_MARGIN, result.home_goals - result.away_goals))
            found.append((*fixture.clubs, int(not fixture.neutral), margin))
    return found
