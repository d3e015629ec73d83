"""Writing, editing and deleting a post."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect

from community import posts
from community.models import Post
from community.participation import pay_terms
from community.writing import MAX_PIECE_LENGTH
from web.common.requests import GameRequest
from web.common.url_params import calendar_or_404, chosen_number
from web.public.community.pages import login_required_page, redirect_if_valid
from web.public.community.threads import post_url

Kind = Post.Kind
HEADINGS: dict[str, str] = {
    Kind.ARTICLE: "Write an article",
    Kind.BLOG: "Write a blog post",
    Kind.FORUM: "Start a topic",
    Kind.ANNOUNCEMENT: "Make an announcement",
    Kind.EDITORIAL: "Write the editorial",
    Kind.HOUSE_RULES: "Write the house rules",
}


class PostForm(forms.Form):
    """It sets no maximum lengths, so that a browser never cuts a long text."""

    title = forms.CharField(label="Headline", widget=forms.TextInput({"dir": "auto"}))
    body = forms.CharField(label="Text", widget=forms.Textarea({"rows": 12, "dir": "auto"}))

    def __init__(self, data: QueryDict | None, post: Post) -> None:
        super().__init__(data, initial={"title": post.title, "body": post.body})
        if not post.has_headline:
            del self.fields["title"]


@login_required_page
def write(request: GameRequest, kind: str) -> HttpResponse:
    if kind not in HEADINGS:
        raise Http404
    # On a POST the use case does the refusing, so the form comes back with its text.
    allowed = request.is_gm or (request.own_club and kind not in posts.GM_KINDS)
    if not allowed and request.http.method != "POST":
        who = "GMs" if kind in posts.GM_KINDS else "managers and GMs"
        raise PermissionDenied(f"This page is for the {who} of {request.game}.")
    if kind == Kind.HOUSE_RULES and (page := posts.house_rules(request.game)):
        return _edit(request, page)
    if kind == Kind.EDITORIAL:
        return _editorial(request)

    def publish(**text: str) -> str:
        return post_url(posts.publish(request.game, request.user, kind, **text))

    return _editor(request, Post(kind=kind), HEADINGS[kind], "Publish", publish)


@login_required_page
def edit(request: GameRequest, post: int) -> HttpResponse:
    found = _find(request, post)
    if found.author != request.user and not request.is_gm:
        raise PermissionDenied("Only its author or a GM can edit a post.")
    return _edit(request, found)


@login_required_page
def delete(request: GameRequest, post: int) -> HttpResponse:
    found = _find(request, post)
    if found.author != request.user:
        raise PermissionDenied("Only its author can delete a post.")
    if request.http.method != "POST":
        return request.render("public/community/delete.html", {"post": found})
    posts.delete(found, request.user)
    messages.success(request.http, "Your post has been deleted.")
    if found.has_headline:
        return redirect("community:home", request.game.slug)
    return redirect(post_url(found))


def _editorial(request: GameRequest) -> HttpResponse:
    """For the session that `?season=` and `?session=` name, or else for the open one."""
    game, number = request.game, chosen_number(request, "session")
    if number is None:
        # Name the session in the address, or a form sent after the run would miss its issue.
        query = "?season={}&session={}".format(*game.open_session.key)
        if request.http.method != "POST":
            return redirect(request.http.path + query)
        number = game.open_session.number
    session = calendar_or_404(game, chosen_number(request, "season")).session(number)
    key = session.season, session.number
    if request.http.method != "POST" and (earlier := posts.editorial(game, key)):
        return redirect("community:edit", game.slug, earlier.number)

    def publish(**text: str) -> str:
        return post_url(posts.publish_editorial(game, request.user, key, **text))

    heading = f"{HEADINGS[Kind.EDITORIAL]} for {session.in_sentence}"
    return _editor(request, Post(kind=Kind.EDITORIAL), heading, "Publish", publish)


def _find(request: GameRequest, number: int) -> Post:
    return get_object_or_404(request.game.posts.exclude(body=""), number=number)


def _edit(request: GameRequest, post: Post) -> HttpResponse:
    def save(**text: str) -> str:
        posts.edit(post, request.user, **text)
        return post_url(post)

    return _editor(request, post, f"Edit {post.get_kind_display().lower()}", "Save", save)


def _editor(
    request: GameRequest, post: Post, heading: str, button: str, act: Callable[..., str]
) -> HttpResponse:
    form = PostForm(request.posted, post)
    context = {"form": form, "post": post, "heading": heading, "button": button}
    if request.own_club and (post.pk is None or post.author == request.user):
        form.fields["body"].help_text = pay_terms(request.game, post.kind)
    if "preview" in request.http.POST:
        title, body = (request.http.POST.get(name, "") for name in ("title", "body"))
        context["preview"] = Post(kind=post.kind, title=title, body=body[:MAX_PIECE_LENGTH])
    elif response := redirect_if_valid(form, act):
        return response
    return request.render("public/community/write.html", context)
