"""What the pages of a solo game share."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from django.contrib import messages
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from clubs.models import Club
from engine.problems import Refused
from gamemaster.controls import continue_solo_game
from leagues.models import Game
from web.common.requests import GameRequest, View, manager_page
from web.common.rule_sets import rule_set_of


def solo_page(view: Callable[Concatenate[GameRequest, Club, ...], HttpResponseBase]) -> View:
    """A `manager_page` that only a solo game has. In any other game it leads to the desk."""

    @never_cache
    @manager_page
    @wraps(view)
    def page(request: GameRequest, club: Club, /, **parts: object) -> HttpResponseBase:
        if not request.game.is_solo:
            messages.info(request.http, "This game has a GM, so it is not played alone.")
            return redirect("desk:desk", request.game.slug)
        return view(request, club, **parts)

    return page


def first_page(game: Game) -> str:
    """Where the open session's choices are made."""
    orders = reverse("desk:orders", args=[game.slug, *game.open_session.key])
    return rule_set_of(game).opening_page(game) or orders


def press_continue(request: GameRequest, season: int, session: int) -> str:
    """Ask for the session to be played, and return the address that waits for it."""
    game = request.game
    try:
        continue_solo_game(game, (season, session))
    except Refused as refusal:
        messages.error(request.http, refusal.reasons)
        return reverse("desk:desk", args=[game.slug])
    return reverse("desk:playing", args=[game.slug, season, session])
