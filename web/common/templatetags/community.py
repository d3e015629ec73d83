"""Filters for the text that users write, and the comments under a match, auction or trade."""

from django import template
from django.utils.safestring import SafeString

from auctions.models import Lot, Offer
from community import threads
from community.models import Post
from community.subjects import subject_of
from matches.models import Fixture
from web.common import markdown
from web.common.forms import TextForm

register = template.Library()
register.filter("markdown", markdown.to_html)
register.filter("excerpt", markdown.excerpt)


@register.filter
def post_html(post: Post) -> SafeString:
    return markdown.to_html(post.body, pictures=post.kind == Post.Kind.ARTICLE)


@register.inclusion_tag("common/community/comments.html", takes_context=True)
def comments(context: template.Context, thing: Fixture | Lot | Offer) -> dict[str, object]:
    """Show the latest comments and a form for another, if the thing is public."""
    request = context["game_request"]
    subject = subject_of(request.game, thing)
    if subject is None:
        return {}
    latest = list(
        threads.thread(request.game, subject.kind, subject.key).reverse()[: threads.PER_PAGE + 1]
    )
    return {
        "game_request": request,
        "request": request.http,
        "game": request.game,
        "subject": subject,
        "posts": latest[: threads.PER_PAGE][::-1],
        "more": len(latest) > threads.PER_PAGE,
        "form": TextForm(auto_id="comment_%s"),
    }
