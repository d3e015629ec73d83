"""What people wrote for an issue. It is read afresh each time, so a hidden post leaves it."""

from dataclasses import dataclass

from django.db.models import Q, Subquery

from community.models import Post
from community.posts import editorial_key
from community.threads import shown
from leagues.models import Game, Session
from leagues.models.season import SessionKey

Kind = Post.Kind
MAX_PIECES = 12


@dataclass(frozen=True)
class Press:
    editorial: Post | None
    pieces: list[Post]  # Earliest first.
    has_more: bool


def press_of(game: Game, key: SessionKey, session: Session | None) -> Press:
    """The editorial, and the articles and blog posts from between the last run and this one."""
    wanted = Q(kind=Kind.EDITORIAL, thread=editorial_key(key))
    if session and session.played_at:
        in_time = Q(kind__in=(Kind.ARTICLE, Kind.BLOG), written_at__lte=session.played_at)
        if session.turn:
            last_run = game.sessions.filter(turn=session.turn - 1).values("played_at")
            in_time &= Q(written_at__gt=Subquery(last_run))
        wanted |= in_time
    posts = shown(game, Kind.EDITORIAL, Kind.ARTICLE, Kind.BLOG).filter(wanted)
    # Of the three kinds, the editorial is last in the alphabet.
    found = list(posts.order_by("-kind", "number")[: MAX_PIECES + 2])
    editorial = next((post for post in found if post.kind == Kind.EDITORIAL), None)
    pieces = [post for post in found if post.kind != Kind.EDITORIAL]
    earliest = sorted(pieces[:MAX_PIECES], key=lambda post: post.number)
    return Press(editorial, earliest, len(pieces) > MAX_PIECES)
