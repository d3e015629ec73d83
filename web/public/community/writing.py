"""Writing, editing and deleting a post."""

from collections.abc import Callable

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from community import posts
from community.models import Post
from community.participation import pay_terms
from community.writing import LONGEST_PIECE
from web.common.community_forms import PieceForm
from web.common.requests import Visit
from web.public.community.sending import login_page, send
from web.public.community.threads import address

Kind = Post.Kind
HEADINGS: dict[str, str] = {
    Kind.ARTICLE: "Write an article",
    Kind.BLOG: "Write a blog post",
    Kind.FORUM: "Start a topic",
    Kind.ANNOUNCEMENT: "Make an announcement",
    Kind.HOUSE_RULES: "Write the house rules",
}


@login_page
def write(visit: Visit, kind: str) -> HttpResponse:
    if kind not in HEADINGS:
        raise Http404
    # A form that has been sent is refused by the service, which keeps its text.
    allowed = visit.is_gm or (visit.own_club and kind not in posts.GM_KINDS)
    if not allowed and visit.request.method != "POST":
        who = "GMs" if kind in posts.GM_KINDS else "managers and GMs"
        raise PermissionDenied(f"This page is for the {who} of {visit.game}.")
    if kind == Kind.HOUSE_RULES and (page := posts.house_rules(visit.game)):
        return _edit(visit, page)

    def publish(**text: str) -> str:
        return address(posts.publish(visit.game, visit.user, kind, **text))

    return _editor(visit, Post(kind=kind), HEADINGS[kind], "Publish", publish)


@login_page
def edit(visit: Visit, post: int) -> HttpResponse:
    found = _find(visit, post)
    if found.author != visit.user and not visit.is_gm:
        raise PermissionDenied("Only its author or a GM can edit a post.")
    return _edit(visit, found)


@login_page
def delete(visit: Visit, post: int) -> HttpResponse:
    found = _find(visit, post)
    if found.author != visit.user:
        raise PermissionDenied("Only its author can delete a post.")
    if visit.request.method != "POST":
        return visit.render("public/community/delete.html", {"post": found})
    posts.delete(found, visit.user)
    messages.success(visit.request, "Your post has been deleted.")
    if found.has_headline:
        return redirect("community:home", visit.game.slug)
    return redirect(address(found))


def _find(visit: Visit, number: int) -> Post:
    return get_object_or_404(visit.game.posts.exclude(body=""), number=number)


def _edit(visit: Visit, post: Post) -> HttpResponse:
    def save(**text: str) -> str:
        posts.edit(post, visit.user, **text)
        return address(post)

    return _editor(visit, post, f"Edit {post.get_kind_display().lower()}", "Save", save)


def _editor(
    visit: Visit, post: Post, heading: str, button: str, act: Callable[..., str]
) -> HttpResponse:
    initial = {"title": post.title, "body": post.body}
    form = PieceForm(visit.posted, initial=initial, headline=post.has_headline)
    context = {"form": form, "post": post, "heading": heading, "button": button}
    if visit.own_club and (post.pk is None or post.author == visit.user):
        form.fields["body"].help_text = pay_terms(visit.game, post.kind)
    if "preview" in visit.request.POST:
        title, body = (visit.request.POST.get(name, "") for name in ("title", "body"))
        context["preview"] = Post(kind=post.kind, title=title, body=body[:LONGEST_PIECE])
    elif response := send(form, act):
        return response
    return visit.render("public/community/write.html", context)
