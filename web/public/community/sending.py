"""What the community's pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect

from web.common.forms import showing_problems
from web.common.requests import View, Visit, game_page

Page = Callable[Concatenate[Visit, ...], HttpResponseBase]


def open_page(view: Page) -> View:
    """Anyone may read it, but sending its form needs a login."""

    @game_page
    @wraps(view)
    def page(visit: Visit, /, **parts: Any) -> HttpResponseBase:
        if visit.request.method == "POST" and not visit.request.user.is_authenticated:
            return redirect_to_login(visit.request.get_full_path())
        return view(visit, **parts)

    return page


def login_page(view: Page) -> View:
    return login_required(game_page(view))


def send(form: Form, act: Callable[..., str]) -> HttpResponse | None:
    """Give a valid form's fields to `act`, and go to the address that it returns."""
    if form.is_valid():
        with showing_problems(form):
            return redirect(act(**form.cleaned_data))
    return None


def chosen_season(visit: Visit) -> int:
    """The one that `?season=` names, or this one."""
    present, asked = visit.game.open_session.season, visit.request.GET.get("season")
    return next((season for season in range(1, present) if str(season) == asked), present)
