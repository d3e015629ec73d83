"""Starting a game alone, deleting it, and inviting friends into it."""

import secrets
from itertools import groupby

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from clubs.models import Club
from engine.competitions.names import division_name
from engine.game import AnyGame
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from gamemaster.solo import games
from web.common.forms import showing_problems
from web.common.requests import GameRequest, logged_in_user
from web.desk.solo.pages import first_page, solo_page


class ClubForm(forms.Form):
    draw = forms.RegexField(r"^[0-9a-f]{16}\Z")
    club = forms.IntegerField()


class InviteForm(forms.Form):
    name = forms.CharField(label="Name of the league", max_length=80)

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


@never_cache
@login_required
def choose_club(request: HttpRequest, rules: str) -> HttpResponse:
    user = logged_in_user(request)
    if rules not in RULEBOOKS:
        raise Http404
    if request.method == "POST":
        form = ClubForm(request.POST)
        try:
            if not form.is_valid():
                raise Refused("Choose one of the clubs on this page.")
            return redirect(first_page(games.start_solo_game(user, rules, **form.cleaned_data)))
        except Refused as refusal:
            if refusal.reasons != games.TOO_MANY:  # The page says that itself.
                messages.error(request, refusal.reasons)
            return redirect(request.path)
    context: dict[str, object] = {"title": RULEBOOKS[rules].TITLE}
    if len(own := user.solo_games.all()) >= games.MAX_GAMES:
        context |= {"too_many": games.TOO_MANY, "own_games": own}
    else:
        draw = secrets.token_hex(8)
        context |= {"draw": draw, "divisions": _divisions(games.offered_game(user, rules, draw))}
    return render(request, "desk/solo/choose_club.html", context)


def _divisions(state: AnyGame) -> list[tuple[str, list[Club]]]:
    """The clubs are unsaved, and are made only so that the page can draw their kits."""
    free = (club for club in state.clubs.values() if club.seat == "computer")
    return [
        (
            division_name(state, *division),
            [Club(number=club.number, name=club.name, stadium=club.stadium) for club in clubs],
        )
        for division, clubs in groupby(free, lambda club: (club.league, club.division))
    ]


@solo_page
def delete(request: GameRequest, club: Club) -> HttpResponse:
    game, form = request.game, forms.Form(request.posted)
    if form.is_valid():
        with showing_problems(form):
            games.delete_solo_game(game, request.user)
            messages.success(request.http, f"{game} has been deleted.")
            return redirect("public:home")
    return request.render("desk/solo/delete.html", {"form": form})


@solo_page
def invite_friends(request: GameRequest, club: Club) -> HttpResponse:
    game = request.game
    form = InviteForm(request.posted, initial={"name": f"{request.user}’s league"[:80]})
    if form.is_valid():
        with showing_problems(form):
            games.open_to_friends(game, form.cleaned_data["name"], request.user)
            told = "You are its GM. Make an invitation here, then start the clock in the console."
            messages.success(request.http, f"{game} is an ordinary game. {told}")
            return redirect("admin:managers", game.slug)
    return request.render("desk/solo/invite.html", {"form": form})
