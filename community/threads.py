"""Reading posts: lists of them, and the threads that they make."""

from django.db.models import CharField, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Cast

from community.models import Post
from community.posts import GM_KINDS
from leagues.models import Game

PER_PAGE = 30

_hidden_topic = Post.objects.filter(
    game=OuterRef("game"),
    kind=Post.Kind.FORUM,
    thread=OuterRef("thread"),
    status=Post.Status.HIDDEN,
).filter(thread=Cast("number", CharField()))
# The posts that anyone may read. Hiding a forum topic's first post hides its replies too.
PUBLIC = Q(status=Post.Status.SHOWN) & (~Q(kind=Post.Kind.FORUM) | ~Exists(_hidden_topic))


def with_writers(posts: QuerySet[Post]) -> QuerySet[Post]:
    return posts.select_related("author", "club").defer("club__detail")


def shown(game: Game, *kinds: str) -> QuerySet[Post]:
    """The public posts of these kinds, latest first."""
    return with_writers(game.posts.filter(PUBLIC, kind__in=kinds))


def thread(game: Game, kind: str, key: str = "") -> QuerySet[Post]:
    """A thread's posts, earliest first. It includes hidden posts, so pages can mark the gap."""
    posts = game.posts.filter(kind=kind, thread=key).exclude(status=Post.Status.DELETED)
    return with_writers(posts).order_by("number")


def latest(game: Game) -> QuerySet[Post]:
    """The latest posts of every kind that managers write. A forum post has its title in `topic`."""
    kinds = [kind for kind in Post.Kind if kind not in GM_KINDS]
    openings = shown(game, Post.Kind.FORUM).filter(thread=OuterRef("thread")).exclude(title="")
    return shown(game, *kinds).annotate(topic=Subquery(openings.values("title")[:1]))
