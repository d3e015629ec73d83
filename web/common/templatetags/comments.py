"""`{% comments "match" fixture %}`, and likewise for an "auction" lot or a "trade" offer."""

from typing import Any

from django import template

from community.subjects import DESCRIBE
from community.threads import PER_PAGE, thread
from web.common.community_forms import TextForm

register = template.Library()


@register.inclusion_tag("public/community/parts/comments.html", takes_context=True)
def comments(context: template.Context, about: str, thing: Any) -> dict[str, Any]:
    """The latest comments and a box for another. Nothing, if the thing is not public."""
    request = context["game_request"]
    subject = DESCRIBE[about](request.game, thing)
    if subject is None:
        return {}
    latest = list(thread(request.game, subject.kind, subject.key).reverse()[: PER_PAGE + 1])
    return {
        "game_request": request,
        "request": request.http,
        "game": request.game,
        "subject": subject,
        "posts": latest[:PER_PAGE][::-1],
        "more": len(latest) > PER_PAGE,
        "form": TextForm(auto_id="comment_%s"),
    }
