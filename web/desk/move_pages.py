"""Pages that hold several small forms, each of which makes one move."""

from abc import ABCMeta, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from django import forms
from django.contrib import messages
from django.forms.forms import DeclarativeFieldsMetaclass
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from auctions.moves import Moment
from clubs.models import Club
from engine.problems import Problem, Refused
from matches.state import load_for_orders
from web.common.forms import SessionForm, show_problems
from web.common.requests import GameRequest

LARGEST = 999_999_999


def own_state(club: Club) -> Any:
    return load_for_orders(club.game, club, club.game.open_session.number)


class HiddenNumber(forms.IntegerField):
    def __init__(self) -> None:
        super().__init__(min_value=0, max_value=LARGEST, widget=forms.HiddenInput)


class Pick(forms.IntegerField):
    """A number from a list. The engine judges it, so a stale choice is refused in its words."""

    def __init__(self, label: str, *, required: bool = True, **options: Any) -> None:
        messages = dict.fromkeys(("required", "invalid"), "Choose one from the list.")
        super().__init__(
            label=label, required=required, widget=forms.Select, error_messages=messages, **options
        )


class _AbstractFormType(ABCMeta, DeclarativeFieldsMetaclass):
    """Lets a form have abstract methods."""


class MoveForm(SessionForm, metaclass=_AbstractFormType):
    move: ClassVar[str]

    def __init__(self, data: QueryDict | None, state: Any, club: Club) -> None:
        super().__init__(data, auto_id=f"{self.move}-%s", label_suffix="")
        self.state, self.club, self.own = state, club, state.clubs[club.number]
        # The hidden fields as they are now, not as posted, so a refused form can be sent again.
        self.known: dict[str, object] = {"move": self.move, **self.now(club.game)}
        self.prepare()

    def prepare(self) -> None:
        """Fill in whatever depends on the club."""

    def offer(self, field: str, choices: Iterable[tuple[Any, Any]], blank: str = "") -> None:
        self.fields[field].widget.choices = [*[("", blank)] * bool(blank), *choices]

    @abstractmethod
    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        """Make the move, and return what to tell the manager."""

    def placed(self, problem: Problem) -> Problem:
        """The engine's problem, naming this form's field."""
        return problem


def move_page(
    request: GameRequest,
    club: Club,
    state: Any,
    template: str,
    kinds: Iterable[type[MoveForm]],
    context: Callable[[], dict[str, Any]],
) -> HttpResponse:
    """Make the posted move and show the page afresh, or show the refusal with the input kept."""
    http, shown, refused = request.http, {}, None
    for kind in kinds:
        posted = http.POST if http.POST.get("move") == kind.move else None
        form = shown[kind.move] = kind(posted, state, club)
        if form.is_valid():
            try:
                done, *warnings = form.act(request, Moment(*form.named, request.arrived))
            except Refused as refusal:
                show_problems(form, Refused(*map(form.placed, refusal.problems)))
            else:
                messages.success(http, done)
                for warning in warnings:
                    messages.warning(http, warning)
                # Otherwise the browser would keep the form's anchor, and hide the message.
                return redirect(f"{http.path}#main")
        if form.is_bound:
            refused = form
    page = {"club": club, "own": state.clubs[club.number], "state": state, "forms": shown}
    page["closed"] = request.game.open_session.is_closed(request.arrived)
    return request.render(template, page | context() | {"refused": refused})
