"""Users' text, and the community's cards for other pages."""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from community import markdown, threads
from community.models import Post
from community.predictions import verdicts
from matches.models import Fixture

register = template.Library()
register.filter("markdown", markdown.to_html)
register.filter("excerpt", markdown.excerpt)


@register.filter
def post_html(post: Post) -> SafeString:
    return markdown.to_html(post.body, pictures=post.kind == Post.Kind.ARTICLE)


@register.inclusion_tag("public/community/parts/latest.html", takes_context=True)
def latest_posts(context: template.Context) -> dict[str, Any]:
    request = context["game_request"]
    game = request.game
    return {
        "game_request": request,
        "request": request.http,
        "game": game,
        "announcement": threads.shown(game, Post.Kind.ANNOUNCEMENT).first(),
        "polls": game.polls.filter(closes_at__gt=request.arrived)[:2],
        "posts": threads.latest(game)[:4],
    }


@register.inclusion_tag("public/community/parts/verdicts.html", takes_context=True)
def predictions_of(context: template.Context, fixture: Fixture) -> dict[str, Any]:
    """Who predicted what. Nothing is shown until the match has been played."""
    game = context["game"]
    return {"game": game, "verdicts": verdicts(game, fixture) if fixture.played else []}
