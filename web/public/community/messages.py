"""The user's private messages. No URL can show a conversation between two other people."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Subquery
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache

from community.messages import between, conversations, mark_read, send_message
from community.threads import PER_PAGE
from community.writing import people
from web.common.forms import TextForm
from web.common.requests import GameRequest
from web.public.community.pages import login_required_page, redirect_if_valid


@never_cache
@login_required_page
def inbox(request: GameRequest) -> HttpResponse:
    game = request.game
    listed = conversations(game, request.user)
    if not (listed or request.own_club or request.is_gm):
        raise PermissionDenied(f"Messages are for the managers and GMs of {game}.")
    club = game.clubs.filter(manager=OuterRef("pk"), active=True).values("name")
    others = (
        people(game)
        .exclude(pk=request.user.pk)
        .annotate(club=Subquery(club), is_gm=Exists(game.gms.filter(pk=OuterRef("pk"))))
        .order_by("username")
    )
    for person in others:
        if person.username == request.http.GET.get("to"):
            return redirect("community:conversation", game.slug, person.username)
    context = {"conversations": listed, "people": others}
    return request.render("public/community/inbox.html", context)


@never_cache
@login_required_page
def conversation(request: GameRequest, username: str) -> HttpResponse:
    game = request.game
    other = get_object_or_404(User.objects.exclude(pk=request.user.pk), username=username)
    listed = between(game, request.user, other)
    if not (listed.exists() or people(game).contains(other)):
        raise Http404

    def add(body: str) -> str:
        send_message(game, request.user, other, body)
        return f"{request.http.path}#write"

    form = TextForm(request.posted, label=f"Your message to {other}")
    if response := redirect_if_valid(form, add):
        return response
    page = request.page_of(listed, PER_PAGE)
    context = {
        "other": other,
        "club": game.clubs.filter(manager=other, active=True).first(),
        "page_obj": page,
        "letters": list(page)[::-1],
        "form": form,
    }
    mark_read(game, request.user, other)
    return request.render("public/community/conversation.html", context)
