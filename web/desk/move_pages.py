"""Pages that hold several small forms, each of which makes one move."""

from abc import ABCMeta, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar, Generic, TypeVar

from django import forms
from django.contrib import messages
from django.forms.forms import DeclarativeFieldsMetaclass
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from auctions.moves import Moment
from clubs.models import Club
from engine.clubs import AnyClub, BasePlayer
from engine.game import AnyGame, BaseGame
from engine.problems import Problem, Refused
from matches.closed_orders import why_closed
from matches.state import load_for_orders
from web.common.forms import SessionForm, show_problems
from web.common.requests import GameRequest

StateT = TypeVar("StateT", bound=AnyGame, covariant=True)
PageStateT = TypeVar("PageStateT", bound=AnyGame)
ClubT = TypeVar("ClubT", bound=AnyClub)

MAX_NUMBER = 999_999_999


def own_state(club: Club) -> AnyGame:
    """The open session's state, with only the squads that the club's own pages need."""
    return load_for_orders(club.game, club, club.game.open_session.number)


class HiddenNumber(forms.IntegerField):
    def __init__(self) -> None:
        super().__init__(min_value=0, max_value=MAX_NUMBER, widget=forms.HiddenInput)


class Pick(forms.IntegerField):
    """A number from a list. Only the engine checks it, so its message explains a refusal."""

    def __init__(self, label: str, *, required: bool = True, help_text: str = "") -> None:
        messages = dict.fromkeys(("required", "invalid"), "Choose one from the list.")
        super().__init__(
            label=label,
            required=required,
            widget=forms.Select,
            error_messages=messages,
            help_text=help_text,
        )


class _AbstractFormType(ABCMeta, DeclarativeFieldsMetaclass):
    """Lets a form have abstract methods."""


class MoveForm(SessionForm, Generic[StateT], metaclass=_AbstractFormType):
    move: ClassVar[str]

    def __init__(self, data: QueryDict | None, state: StateT, club: Club) -> None:
        super().__init__(data, auto_id=f"{self.move}-%s", label_suffix="")
        self.state, self.club = state, club
        # The hidden fields get current values, not posted ones, so a refused form can be resent.
        self.known: dict[str, object] = {"move": self.move, **self.now(club.game)}
        self.prepare()

    @property
    def own(self: "MoveForm[BaseGame[ClubT, BasePlayer]]") -> ClubT:
        """The manager's club, as the engine has it."""
        return self.state.clubs[self.club.number]

    def prepare(self) -> None:
        """Fill in whatever depends on the club."""

    def offer(self, field: str, choices: Iterable[tuple[object, object]], blank: str = "") -> None:
        self.fields[field].widget.choices = [*[("", blank)] * bool(blank), *choices]

    @abstractmethod
    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        """Make the move, and return what to tell the manager."""

    def next_page(self, request: GameRequest) -> str | None:
        """Where to go after the move, if not back to the same page."""
        return None

    def placed(self, problem: Problem) -> Problem:
        """Change the engine's name for a problem's field to this form's name for it."""
        return problem


def move_page(
    request: GameRequest,
    club: Club,
    state: PageStateT,
    template: str,
    kinds: Iterable[type[MoveForm[PageStateT]]],
    context: Callable[[], dict[str, object]],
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
                if address := form.next_page(request):
                    return redirect(address)
                messages.success(http, done)
                for warning in warnings:
                    messages.warning(http, warning)
                # Otherwise the browser would keep the form's anchor, and hide the message.
                return redirect(f"{http.path}#main")
        if form.is_bound:
            refused = form
    session = request.game.open_session
    closed = why_closed(club, session.key)
    if session.is_closed(request.arrived):
        closed = (
            "The deadline has passed. Nothing can be changed until the session has been played."
        )
    page = {"club": club, "own": state.clubs[club.number], "state": state, "closed": closed}
    return request.render(template, {**page, "forms": shown, **context(), "refused": refused})
