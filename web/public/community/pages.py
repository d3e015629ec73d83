"""Decorators and helpers for the community's views."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect

from web.common.forms import showing_problems
from web.common.requests import GameRequest, View, game_page

Page = Callable[Concatenate[GameRequest, ...], HttpResponseBase]


def login_to_post_page(view: Page) -> View:
    """A page that anyone may read, but whose form needs a login."""

    @game_page
    @wraps(view)
    def page(request: GameRequest, /, **parts: object) -> HttpResponseBase:
        if request.http.method == "POST" and not request.http.user.is_authenticated:
            return redirect_to_login(request.http.get_full_path())
        return view(request, **parts)

    return page


def login_required_page(view: Page) -> View:
    return login_required(game_page(view))


def redirect_if_valid(form: Form, act: Callable[..., str]) -> HttpResponse | None:
    """Give a valid form's fields to `act`, and go to the address that it returns."""
    if form.is_valid():
        with showing_problems(form):
            return redirect(act(**form.cleaned_data))
    return None


def chosen_season(request: GameRequest) -> int:
    """The season that `?season=` names, or else the present one."""
    present, asked = request.game.open_session.season, request.http.GET.get("season")
    return next((season for season in range(1, present) if str(season) == asked), present)
