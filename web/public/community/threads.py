"""Pages of posts with a box to add one: the wall, a forum topic and a subject's comments."""

from collections.abc import Callable

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from community import posts
from community.models import Post
from community.subjects import SUBJECT_TYPES, find_subject
from community.threads import PER_PAGE, thread, with_writers
from engine.problems import Refused
from web.common.forms import TextForm
from web.common.requests import GameRequest
from web.public.community.pages import login_to_post_page, redirect_if_valid

Kind = Post.Kind


@login_to_post_page
def wall(request: GameRequest) -> HttpResponse:
    def add(body: str) -> Post:
        return posts.publish(request.game, request.user, Kind.WALL, body)

    listed = thread(request.game, Kind.WALL).reverse()
    return _thread_page(request, "wall", listed, add, label="Write on the wall")


@login_to_post_page
def comments(request: GameRequest, about: str, key: str) -> HttpResponse:
    if about not in SUBJECT_TYPES:
        raise Http404
    subject = find_subject(request.game, about, key)
    listed = thread(request.game, f"{about}-comment", key)
    # An undo can remove the subject, but its comments remain.
    known = subject or listed.first()
    if known is None and request.http.method != "POST":
        raise Http404

    def add(body: str) -> Post:
        if subject is None:
            raise Refused(f"That {about} is no longer part of the game.")
        return posts.comment(request.game, request.user, subject, body)

    title = known.title if known else "Comments"
    return _thread_page(request, "comments", listed, add, subject=subject, title=title, about=about)


@login_to_post_page
def post_page(request: GameRequest, post: int) -> HttpResponse:
    """A post's permanent URL. If the post has no page of its own, redirect to where it is."""
    found = get_object_or_404(with_writers(request.game.posts.all()), number=post)
    if found.opens_topic:
        return _topic(request, found)
    if found.status == Post.Status.DELETED:
        raise Http404
    if not found.has_headline:
        return redirect(post_url(found))
    return request.render("public/community/piece.html", {"post": found})


def post_url(post: Post) -> str:
    """The URL of the page that shows the post now, with an anchor for the post."""
    game = post.game
    if post.kind == Kind.EDITORIAL and post.is_shown:
        season, session = map(int, post.thread.split("-"))
        # An undo can take a whole season back.
        if game.seasons.filter(number=season).exists():
            return reverse("public:session", args=[game.slug, season, session]) + "#editorial"
    if post.has_headline:
        return reverse("community:post", args=[game.slug, post])
    if post.kind == Kind.HOUSE_RULES:
        return reverse("community:rules", args=[game.slug])
    others = thread(game, post.kind, post.thread)
    above = others.filter(number__lt=post.number).count()
    below = others.filter(number__gt=post.number).count()
    if post.kind == Kind.WALL:
        page, above = reverse("community:wall", args=[game.slug]), below
    elif post.kind == Kind.FORUM:
        page = reverse("community:post", args=[game.slug, post.thread])
    else:
        about = post.kind.removesuffix("-comment")
        subject = find_subject(game, about, post.thread)
        if subject and below < PER_PAGE:
            return f"{subject.url}#post-{post.number}"
        page = reverse("community:comments", args=[game.slug, about, post.thread])
    query = f"?page={above // PER_PAGE + 1}" if above >= PER_PAGE else ""
    return f"{page}{query}#post-{post.number}"


def _topic(request: GameRequest, topic: Post) -> HttpResponse:
    def add(body: str) -> Post:
        return posts.reply(topic, request.user, body)

    listed = thread(request.game, Kind.FORUM, topic.thread)
    if topic.status == Post.Status.HIDDEN and not request.is_gm:
        reader = request.http.user
        listed = listed.filter(author=reader) if reader.is_authenticated else listed.none()
    return _thread_page(request, "topic", listed, add, label="Your reply", topic=topic)


def _thread_page(
    request: GameRequest,
    template: str,
    listed: QuerySet[Post],
    add: Callable[[str], Post],
    label: str = "Your comment",
    **context: object,
) -> HttpResponse:
    form = TextForm(request.posted, label=label)
    if response := redirect_if_valid(form, lambda body: post_url(add(body))):
        return response
    page = request.page_of(listed, PER_PAGE)
    return request.render(
        f"public/community/{template}.html", {"page_obj": page, "form": form, **context}
    )
