"""The GM audits a game, corrects its clubs, and corrects, moves, adds and retires players."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from auctions.state import load_state
from engine.corrections import Figure
from engine.game import AnyGame
from engine.squad_changes import NON_LEAGUE, OUT_OF_THE_GAME, place_name, whereabouts
from gamemaster.audit import audit
from gamemaster.rulings import corrections
from players.models import Player
from web.common.name_search import MAX_TYPED, search_by_name
from web.common.requests import GameRequest
from web.console.pages import form_response, gm_page
from web.console.rulings import RulingForm

BACK = "admin:corrections"
MAX_FOUND = 60


class CorrectionForm(RulingForm):
    """Each field also posts its initial value, so only the fields that the GM edited change."""

    def __init__(
        self,
        request: GameRequest,
        subject: object,
        names: tuple[str, ...],
        figures: list[Figure],
        **more: forms.Field,
    ) -> None:
        super().__init__(request)
        own: dict[str, forms.Field] = {
            name: forms.CharField(max_length=100, initial=getattr(subject, name)) for name in names
        }
        own |= more | {figure.key: _field(figure, figure.read(subject)) for figure in figures}
        for field in own.values():
            field.show_hidden_initial = True
        self.fields = own | self.fields

    def edits(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class NewcomerForm(RulingForm):
    def __init__(self, request: GameRequest, state: AnyGame) -> None:
        super().__init__(request)
        self.figures = request.game.rulebook.corrections.newcomer_figures(state)
        own = {
            "name": forms.CharField(max_length=100),
            "club": _club_field(state, request.http.GET.get("club"), ("", "Choose a club")),
        }
        own |= {figure.key: _field(figure, None) for figure in self.figures}
        own["skill"].required = False  # Staff have none. The rules ask for a player's.
        self.fields = own | self.fields

    def cells(self) -> dict[str, str]:
        given = [each for each in self.figures if self.cleaned_data[each.key] is not None]
        figures = {each.column: each.show(self.cleaned_data[each.key]) for each in given}
        return {"name": self.cleaned_data["name"], **figures}


def _club_field(state: AnyGame, initial: object, *first: tuple[object, str]) -> forms.Field:
    clubs = sorted(state.clubs.values(), key=lambda club: club.name)
    choices = [*first, *((club.number, club.name) for club in clubs)]
    widget = forms.Select({"class": "wide"})
    return forms.TypedChoiceField(choices=choices, coerce=int, initial=initial, widget=widget)


def _field(figure: Figure, value: object) -> forms.Field:
    allowed = figure.allowed
    if isinstance(allowed, range):
        span = f"{allowed[0]} to {allowed[-1]}"
        return forms.IntegerField(label=figure.label, initial=value, help_text=span)
    values = {str(each): each for each in (allowed if value is None else (*allowed, value))}
    return forms.TypedChoiceField(
        label=figure.label,
        initial=str(value),
        choices=[(key, figure.show(each)) for key, each in values.items()],
        coerce=values.get,
    )


@gm_page
def choose(request: GameRequest) -> HttpResponse:
    game, query = request.game, request.http.GET
    clubs = game.clubs.filter(active=True).order_by("name")
    club = next((each for each in clubs if str(each.number) == query.get("club")), None)
    name = " ".join(query.get("name", "").replace("\0", "").split())[:MAX_TYPED]
    players = game.players.exclude(status=Player.Status.GONE)
    players = players.filter(club=club) if club else players
    ids = search_by_name(players, name)[:MAX_FOUND] if club or name else []
    found = players.filter(pk__in=ids).select_related("club")
    return request.render(
        "console/corrections.html",
        {
            "title": "Corrections",
            "clubs": clubs,
            "club": club,
            "name": name,
            "players": [(each, game.rulebook.age_label(each.age)) for each in found],
        },
    )


@gm_page
def player(request: GameRequest, player: int) -> HttpResponse:
    game, state = request.game, load_state(request.game)
    if (found := whereabouts(state).get(player)) is None:
        if request.posted is None:
            raise Http404
        messages.error(request.http, "That player has left the game, so nothing was changed.")
        return redirect(BACK, game.slug)
    place, subject = found
    figures = game.rulebook.corrections.player_figures(state, subject)
    club = _club_field(state, place, *([(place, "Non-league")] if place == NON_LEAGUE else []))
    club.help_text = "Choose another club to move him there, with no fee."
    form = CorrectionForm(request, subject, ("name",), figures, club=club)

    def act() -> str:
        values = {"club": OUT_OF_THE_GAME} if "retire" in form.data else form.edits()
        return corrections.correct_player(
            game, form.named, player, values, form.cleaned_data["reason"], request.user
        )

    title = f"Correct {subject.name} of {place_name(state, place)}"
    return _page(request, form, act, title, retiring=subject.name)


@gm_page
def add_player(request: GameRequest) -> HttpResponse:
    form = NewcomerForm(request, load_state(request.game))

    def act() -> str:
        club, reason = form.cleaned_data["club"], form.cleaned_data["reason"]
        return corrections.add_player(
            request.game, form.named, club, form.cells(), reason, request.user
        )

    intro = "He joins at once, with no fee, and uses none of the club’s allowance of youths."
    return _page(request, form, act, "Add a player", button="Add him", intro=intro)


@gm_page
def club(request: GameRequest, club: int) -> HttpResponse:
    game = request.game
    get_object_or_404(game.clubs, active=True, number=club)
    state = load_state(game)
    subject = state.clubs[club]
    figures = game.rulebook.corrections.club_figures(state, subject)
    form = CorrectionForm(request, subject, ("name", "stadium", "nickname"), figures)

    def act() -> str:
        return corrections.correct_club(
            game, form.named, club, form.edits(), form.cleaned_data["reason"], request.user
        )

    return _page(request, form, act, f"Correct {subject.name}")


def _page(
    request: GameRequest,
    form: RulingForm,
    act: Callable[[], str],
    title: str,
    button: str = "Correct",
    **context: object,
) -> HttpResponse:
    template = "console/correction.html"
    return form_response(
        request,
        form,
        act,
        template=template,
        then=BACK,
        then_parts=(),
        title=title,
        button=button,
        **context,
    )


@gm_page
def audit_page(request: GameRequest) -> HttpResponse:
    """Runs the audit, but does not replay the matches of earlier sessions."""
    game = request.game
    result = audit(game, replay_from_turn=game.turn) if request.posted is not None else None
    return request.render("console/audit.html", {"title": "Audit", "result": result})
