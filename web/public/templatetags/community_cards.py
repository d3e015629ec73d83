"""Cards that show community content on the front page and on a match's page."""

from django import template

from community import threads
from community.models import Post
from community.predictions import verdicts
from community.questions import closing_times
from matches.models import Fixture

register = template.Library()


@register.inclusion_tag("public/community/parts/latest.html", takes_context=True)
def latest_posts(context: template.Context) -> dict[str, object]:
    request = context["game_request"]
    game = request.game
    return {
        "game_request": request,
        "request": request.http,
        "game": game,
        "announcement": threads.shown(game, Post.Kind.ANNOUNCEMENT).first(),
        "polls": game.polls.filter(closes_at__gt=request.time_to_compare_with(closing_times(game)))[
            :2
        ],
        "posts": threads.latest(game)[:4],
    }


@register.inclusion_tag("public/community/parts/verdicts.html", takes_context=True)
def predictions_of(context: template.Context, fixture: Fixture) -> dict[str, object]:
    """Who predicted what. Nothing is shown until the match has been played."""
    game = context["game"]
    return {"game": game, "verdicts": verdicts(game, fixture) if fixture.played else []}
