"""The GM audits a game, and corrects its players and clubs."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from auctions.state import load_state
from engine.corrections import Figure
from engine.problems import Refused
from gamemaster import corrections
from gamemaster.audit import audit
from web.common.forms import SessionForm
from web.common.name_search import MAX_TYPED, search_by_name
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, form_response, gm_page

BACK = "admin:corrections"
MAX_FOUND = 60


class CorrectionForm(SessionForm, ReasonForm):
    """Each field also posts its initial value, so only the fields that the GM edited change."""

    def __init__(
        self, request: GameRequest, subject: object, names: tuple[str, ...], figures: list[Figure]
    ) -> None:
        super().__init__(request.posted, initial=SessionForm.now(request.game))
        own: dict[str, forms.Field] = {
            name: forms.CharField(max_length=100, initial=getattr(subject, name)) for name in names
        }
        own |= {figure.key: _field(figure, figure.read(subject)) for figure in figures}
        for field in own.values():
            field.show_hidden_initial = True
        self.fields = own | self.fields

    def edits(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


def _field(figure: Figure, value: object) -> forms.Field:
    allowed = figure.allowed
    if isinstance(allowed, range):
        span = f"{allowed[0]} to {allowed[-1]}"
        return forms.IntegerField(label=figure.label, initial=value, help_text=span)
    values = {str(each): each for each in (*allowed, value)}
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
    players = game.players.filter(club=club) if club else game.players.exclude(club=None)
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
    try:
        club, subject = corrections.find_player(state, player)
    except Refused:
        raise Http404 from None
    figures = game.rulebook.corrections.player_figures(state, subject)
    form = CorrectionForm(request, subject, ("name",), figures)

    def act() -> str:
        corrections.correct_player(
            game, form.named, player, form.edits(), form.cleaned_data["reason"], request.user
        )
        return f"{form.cleaned_data['name']} has been corrected."

    return _page(request, form, act, f"Correct {subject.name} of {club.name}")


@gm_page
def club(request: GameRequest, club: int) -> HttpResponse:
    game = request.game
    get_object_or_404(game.clubs, active=True, number=club)
    state = load_state(game)
    subject = state.clubs[club]
    figures = game.rulebook.corrections.club_figures(state, subject)
    form = CorrectionForm(request, subject, ("name", "stadium", "nickname"), figures)

    def act() -> str:
        corrections.correct_club(
            game, form.named, club, form.edits(), form.cleaned_data["reason"], request.user
        )
        return "The club has been corrected."

    return _page(request, form, act, f"Correct {subject.name}")


def _page(
    request: GameRequest, form: CorrectionForm, act: Callable[[], str], title: str
) -> HttpResponse:
    template = "console/correction.html"
    return form_response(
        request, form, act, template=template, then=BACK, title=title, button="Correct"
    )


@gm_page
def audit_page(request: GameRequest) -> HttpResponse:
    """Runs the audit, but does not replay the matches of earlier sessions."""
    game = request.game
    result = audit(game, replay_from_turn=game.turn) if request.posted is not None else None
    return request.render("console/audit.html", {"title": "Audit", "result": result})
