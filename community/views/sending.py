"""What the community's forms share: nothing typed is lost, to a refusal or an expired login."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, TypeVar

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect

from clubs.pages import View, Visit, game_page
from community.writing import LONGEST_PIECE
from leagues.forms import showing_problems

F = TypeVar("F", bound=Form)
Page = Callable[Concatenate[Visit, ...], HttpResponseBase]


def open_page(view: Page) -> View:
    """Anyone may read it, but sending its form needs a login."""
    return _page(view, public=True)


def login_page(view: Page) -> View:
    return _page(view, public=False)


def _page(view: Page, *, public: bool) -> View:
    @wraps(view)
    def page(visit: Visit, /, **parts: Any) -> HttpResponseBase:
        request = visit.request
        if request.user.is_authenticated or (public and request.method != "POST"):
            return view(visit, **parts)
        typed = request.POST.dict()
        length = sum(len(name) + len(text) for name, text in typed.items())
        if 0 < length < 2 * LONGEST_PIECE and ratelimit.consume(request, action="keep_form"):
            request.session["unsent_writing"] = {"path": request.path, "typed": typed}
        return redirect_to_login(request.get_full_path())

    return game_page(page)


def form_for(
    visit: Visit, kind: type[F], initial: dict[str, Any] | None = None, **options: Any
) -> F:
    """Bound to what was sent, or else filled with what a login interrupted."""
    request = visit.request
    if request.method == "POST":
        return kind(request.POST, **options)
    unsent = request.session.get("unsent_writing")
    if unsent and unsent["path"] == request.path and request.user.is_authenticated:
        initial = request.session.pop("unsent_writing")["typed"]
        messages.warning(request, "This has not been sent yet. Check it and send it again.")
    return kind(initial=initial, **options)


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
