"""Comments and predictions follow a match that the GM has moved or turned round."""

from django.db.models import F

from community.models import Post
from community.subjects import scheduled_key
from engine.game import AnyGame
from engine.season.calendar import Fixture
from leagues.models import Game


def follow_match(game: Game, state: AnyGame, was: Fixture, now: Fixture) -> None:
    old, new = scheduled_key(was), scheduled_key(now)
    title = " v ".join(state.clubs[club].name for club in now.clubs)
    game.posts.filter(kind=Post.Kind.MATCH_COMMENT, thread=old).update(thread=new, title=title)
    predictions = game.predictions.filter(match=old)
    if was.home != now.home:
        predictions.update(home_goals=F("away_goals"), away_goals=F("home_goals"))
    predictions.update(match=new, session=now.session)
