"""The prediction league."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import QuerySet

from community import writing
from community.models import Prediction
from community.subjects import match_key
from engine.problems import Problem, Refused
from engine.season.predictions import EXACT_SCORE, RIGHT_RESULT, Score, points
from leagues.lock import locked
from leagues.models import Game
from matches.models import Fixture
from matches.queries import listed

MAX_GOALS = 30


@dataclass
class PredictionStanding:
    name: str
    place: int = 0
    matches: int = 0
    scores: int = 0
    results: int = 0
    points: int = 0


def open_fixtures(game: Game) -> QuerySet[Fixture]:
    session = game.open_session
    return listed(game.fixtures.filter(season=session.season, session=session.number))


def why_locked(game: Game, now: datetime) -> str | None:
    session = game.open_session
    if session.is_closed(now):
        return "The deadline has passed, so predictions are locked."
    if session.was_undone:
        return "This session has been played once already, so its predictions stay locked."
    return None


def own_predictions(game: Game, user: User) -> dict[str, Score]:
    """The user's predictions for the open session, by match key."""
    session = game.open_session
    rows = game.predictions.filter(user=user, season=session.season, session=session.number)
    return {row.match: (row.home_goals, row.away_goals) for row in rows}


def predict(
    game: Game,
    user: User,
    season: int,
    session: int,
    scores: Mapping[str, Score],
    arrived: datetime,
) -> None:
    """Replace all the user's predictions for the session. `scores` is by match key."""
    with locked(game):
        writing.writers_club(game, user)
        if (season, session) != game.open_session.key:
            raise Refused("Those were for a session that is no longer open, and were not saved.")
        if reason := why_locked(game, arrived):
            raise Refused(reason)
        if scores.keys() - set(map(match_key, open_fixtures(game))):
            raise Refused("The fixtures have changed. Check your predictions and save them again.")
        for key, score in scores.items():
            if not all(0 <= goals <= MAX_GOALS for goals in score):
                raise Refused(Problem(key, f"Give each side 0 to {MAX_GOALS} goals."))
        entry = {"season": season, "session": session, "user": user}
        game.predictions.filter(**entry).delete()
        Prediction.objects.bulk_create(
            Prediction(game=game, match=key, home_goals=home, away_goals=away, **entry)
            for key, (home, away) in scores.items()
        )


def result_of(fixture: Fixture) -> Score:
    """A prediction is of the score on the pitch, even if the GM then awards the match."""
    played = fixture.as_played
    assert played.home_goals is not None and played.away_goals is not None
    return played.home_goals, played.away_goals


def league_table(game: Game, season: int) -> list[PredictionStanding]:
    """Rank people by points and then by exact scores. Those equal on both share a place."""
    played = game.fixtures.filter(season=season).exclude(home_goals=None).order_by()
    played = played.select_related("home", "away").defer("home__detail", "away__detail")
    results = {match_key(fixture): result_of(fixture) for fixture in played}
    won: dict[str, list[int]] = defaultdict(list)
    for name, key, home, away in game.predictions.filter(season=season).values_list(
        "user__username", "match", "home_goals", "away_goals"
    ):
        if key in results:
            won[name].append(points((home, away), results[key]))
    table = [
        PredictionStanding(
            name, 0, len(each), each.count(EXACT_SCORE), each.count(RIGHT_RESULT), sum(each)
        )
        for name, each in won.items()
    ]
    table.sort(key=lambda row: (-row.points, -row.scores, row.name.casefold()))
    places: dict[tuple[int, int], int] = {}
    for place, row in enumerate(table, 1):
        row.place = places.setdefault((row.points, row.scores), place)
    return table


def last_scored_predictions(game: Game, user: User) -> list[tuple[Fixture, Prediction, int]]:
    """The user's predictions for the session just played, each with its match and points."""
    last = game.last_played
    if last is None:
        return []
    when = {"season": last.season, "session": last.number}
    made = {each.match: each for each in game.predictions.filter(user=user, **when)}
    fixtures = game.fixtures.filter(**when).exclude(home_goals=None).select_related("home", "away")
    return [
        (fixture, prediction, _points(prediction, fixture))
        for fixture in fixtures
        if (prediction := made.get(match_key(fixture)))
    ]


def verdicts(game: Game, fixture: Fixture) -> list[tuple[Prediction, int]]:
    """Everyone's prediction of a played match, with its points, best first."""
    made = game.predictions.filter(match=match_key(fixture)).select_related("user")
    scored = [(each, _points(each, fixture)) for each in made.order_by("user__username")]
    return sorted(scored, key=lambda pair: -pair[1])


def _points(prediction: Prediction, fixture: Fixture) -> int:
    return points((prediction.home_goals, prediction.away_goals), result_of(fixture))
