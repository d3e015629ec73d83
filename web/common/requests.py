"""What every page of a game starts from: the game, and the reader's own club in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cached_property, wraps
from typing import Concatenate, TypeVar

from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render

from clubs.models import Club
from leagues.arrival import arrival
from leagues.models import Game
from web.common.page_cache import changes_at

Row = TypeVar("Row")


def requested_game(http: HttpRequest, slug: str) -> Game:
    """The game in a request's address. `web.private_games` has loaded it, if it exists."""
    return getattr(http, "game", None) or get_object_or_404(Game, slug=slug)


def logged_in_user(request: HttpRequest) -> User:
    """For views that need a login."""
    assert isinstance(request.user, User)
    return request.user


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data. Unlike `request.POST or None`, this binds a form that has no fields."""
    return request.POST if request.method == "POST" else None


class GameRequest:
    """One request for a page of a game. Templates have it as `game_request`, and its `game`."""

    def __init__(self, http: HttpRequest, slug: str) -> None:
        self._arrived = arrival()
        self.http = http
        self.game = requested_game(http, slug)

    @property
    def arrived(self) -> datetime:
        """When the request came. A page that reads this may change at once, so it isn't cached."""
        return self.time_to_compare_with([self._arrived])

    def time_to_compare_with(self, moments: Iterable[datetime | None]) -> datetime:
        """`arrived`, for a page that only asks which of these moments have passed."""
        changes_at(self.http, moments)
        return self._arrived

    @cached_property
    def own_club(self) -> Club | None:
        if not self.http.user.is_authenticated:
            return None
        return self.game.clubs.filter(manager=self.user, active=True).first()

    def find_own_club_among(self, clubs: Iterable[Club]) -> None:
        """Save `own_club` its query, if the page has loaded the reader's club anyway."""
        user = self.http.user
        for club in clubs:
            if user.is_authenticated and club.active and club.manager_id == user.pk:
                club.game = self.game
                self.own_club = club

    @cached_property
    def is_gm(self) -> bool:
        user = self.http.user
        return user.is_authenticated and self.game.gms.filter(pk=self.user.pk).exists()

    @property
    def user(self) -> User:
        """For views that need a login."""
        return logged_in_user(self.http)

    @property
    def posted(self) -> QueryDict | None:
        return posted(self.http)

    @property
    def is_htmx(self) -> bool:
        """Whether the page's script is asking for a part of the page."""
        return "HX-Request" in self.http.headers

    def page_of(self, rows: QuerySet[Model, Row] | Sequence[Row], size: int) -> Page[Row]:
        """The page that `?page=` names. Give it to common/pagination.html as `page_obj`."""
        return Paginator(rows, size).get_page(self.http.GET.get("page"))

    def render(
        self, template: str, context: Mapping[str, object] | None = None, status: int = 200
    ) -> HttpResponse:
        context = {"game_request": self, "game": self.game, **(context or {})}
        return render(self.http, template, context, status=status)


View = Callable[..., HttpResponseBase]


def game_page(view: Callable[Concatenate[GameRequest, ...], HttpResponseBase]) -> View:
    """A page for all who may see the game. The view takes a `GameRequest`, and no slug."""

    @wraps(view)
    def page(http: HttpRequest, slug: str, **parts: object) -> HttpResponseBase:
        return view(GameRequest(http, slug), **parts)

    return page


def manager_page(view: Callable[Concatenate[GameRequest, Club, ...], HttpResponseBase]) -> View:
    """A page about the reader's own club, which the view takes after the `GameRequest`."""

    @game_page
    @wraps(view)
    def page(request: GameRequest, /, **parts: object) -> HttpResponseBase:
        if not request.http.user.is_authenticated:
            return redirect_to_login(request.http.get_full_path())
        if request.own_club is None:
            raise PermissionDenied(f"This page is for the managers of clubs in {request.game}.")
        return view(request, request.own_club, **parts)

    return page
