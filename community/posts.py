"""Publishing, editing, deleting and hiding posts."""

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Max
from django.urls import reverse
from django.utils import timezone

from community import writing
from community.models import Post
from community.subjects import Subject
from engine.problems import Refused, refuse_errors
from leagues.chat import queue_chat
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.models.season import SessionKey

Kind, Status = Post.Kind, Post.Status
GM_KINDS = (Kind.ANNOUNCEMENT, Kind.EDITORIAL, Kind.HOUSE_RULES)
LONG_KINDS = (Kind.ARTICLE, Kind.BLOG, Kind.FORUM, *GM_KINDS)


def publish(game: Game, author: User, kind: str, body: str, title: str = "") -> Post:
    """Publish a post that is not a reply or a comment."""
    return _add(Post(game=game, author=author, kind=kind, title=title, body=body))


def editorial_key(session: SessionKey) -> str:
    return "{}-{}".format(*session)


def editorial(game: Game, session: SessionKey) -> Post | None:
    key = editorial_key(session)
    return game.posts.filter(kind=Kind.EDITORIAL, thread=key, status=Status.SHOWN).first()


def publish_editorial(game: Game, author: User, session: SessionKey, body: str, title: str) -> Post:
    """The GM's piece for one session's zine. It may be written before the run or after it."""
    post = Post(game=game, author=author, kind=Kind.EDITORIAL, title=title, body=body)
    post.thread = editorial_key(session)
    with locked(game):
        writing.require_gm(game, author)
        _tidy_and_check(post)
        earlier = editorial(game, session)
        if earlier and (earlier.title, earlier.body) != (post.title, post.body):
            raise Refused("This issue has an editorial already. Open that one to change it.")
        return earlier or _add(post)


def reply(topic: Post, author: User, body: str) -> Post:
    game = topic.game
    with locked(game):
        topic.refresh_from_db(fields=["status"])
        if topic.status == Status.HIDDEN:
            raise Refused("The GM has hidden this topic, so it takes no more replies.")
        return _add(Post(game=game, author=author, kind=Kind.FORUM, thread=topic.thread, body=body))


def comment(game: Game, author: User, subject: Subject, body: str) -> Post:
    post = Post(game=game, author=author, kind=subject.kind, thread=subject.key, body=body)
    post.title = subject.title
    return _add(post)


def edit(post: Post, by: User, body: str, title: str = "") -> None:
    game = post.game
    with locked(game):
        post.refresh_from_db()
        if post.is_erased:
            raise Refused("That post has been deleted.")
        moderating = by != post.author or post.status == Status.HIDDEN
        if moderating or post.kind in GM_KINDS:
            writing.require_gm(game, by)
        else:
            writing.writers_club(game, by)
        before = post.title, post.body
        post.body, post.title = body, title if post.has_headline else post.title
        _tidy_and_check(post)
        if (post.title, post.body) == before:
            return
        post.edited_at = timezone.now()
        post.edited_by_gm = moderating and post.kind not in GM_KINDS
        post.save()
        if moderating:
            log(game, f"{post} was edited.", by)


def delete(post: Post, by: User) -> None:
    with locked(post.game):
        if by != post.author:
            raise Refused("Only its author can delete a post.")
        post.refresh_from_db()
        # A topic's first post says whether the whole topic is hidden. Only a GM changes that.
        if not (post.opens_topic and post.status == Status.HIDDEN):
            post.status = Status.DELETED
        post.title = post.body = ""
        post.save(update_fields=["status", "title", "body"])


def set_hidden(post: Post, by: User, *, hidden: bool, reason: str = "") -> None:
    game = post.game
    with locked(game):
        writing.require_gm(game, by)
        post.refresh_from_db()
        if post.status == Status.DELETED and not post.opens_topic:
            raise Refused("That post has been deleted.")
        if hidden == (post.status == Status.HIDDEN):
            return
        unhidden = Status.DELETED if post.is_erased else Status.SHOWN
        post.status = Status.HIDDEN if hidden else unhidden
        post.save(update_fields=["status"])
        text = f"{post} was {'hidden' if hidden else 'shown again'}. {reason}"
        log(game, writing.tidy_line(text), by)


def house_rules(game: Game) -> Post | None:
    return game.posts.filter(kind=Kind.HOUSE_RULES, status=Status.SHOWN).first()


def _add(post: Post) -> Post:
    game, author = post.game, post.author
    with locked(game):
        post.club = writing.writers_club(game, author)
        if post.kind in GM_KINDS:
            writing.require_gm(game, author)
        _tidy_and_check(post)
        recent = game.posts.filter(author=author, written_at__gt=timezone.now() - writing.BURST)
        twins = recent.filter(kind=post.kind, title=post.title, body=post.body, status=Status.SHOWN)
        # A double click sends the same words twice.
        if twin := (twins.filter(thread=post.thread) if post.thread else twins).first():
            return twin
        writing.limit_pace(recent, "written_at", "posts")
        post.number = (game.posts.aggregate(last=Max("number"))["last"] or 0) + 1
        if post.kind == Kind.FORUM and not post.thread:
            post.thread = str(post.number)
        post.save()
        if post.kind == Kind.ANNOUNCEMENT:
            _mail_announcement(post)
            queue_chat(game, post.pk, "announcement")
        return post


def _tidy_and_check(post: Post) -> None:
    post.title, post.body = writing.tidy_line(post.title), writing.tidy_text(post.body)
    most = writing.MAX_PIECE_LENGTH if post.kind in LONG_KINDS else writing.MAX_COMMENT_LENGTH
    problems = writing.check_length("body", post.body, most)
    if post.has_headline:
        problems += writing.check_length("title", post.title, writing.MAX_TITLE_LENGTH)
    refuse_errors(problems)


def _mail_announcement(post: Post) -> None:
    link = settings.SITE_URL + reverse("community:post", args=[post.game.slug, post])
    for person in writing.people(post.game).exclude(pk=post.author_id):
        queue_mail(post.game, person, "announcement", post.title, f"{post.body}\n\n{link}")
