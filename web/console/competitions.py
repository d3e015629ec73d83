"""The list of a game's competitions, and the page that renames one."""

from django import forms
from django.http import HttpResponse

from auctions.state import load_state
from engine.competitions import words
from engine.competitions.names import present_names
from gamemaster.rulings import competitions as rulings
from web.common.forms import set_choices
from web.common.requests import GameRequest
from web.console.pages import form_response, gm_page
from web.console.rulings import RulingForm

LIST = "admin:competitions"


@gm_page
def competitions(request: GameRequest) -> HttpResponse:
    state = load_state(request.game)
    present, own = present_names(state), {cup.key for cup in state.own_cups}
    rows = [
        {"key": key, "name": name, "given": state.given_names.get(key), "held": key in present}
        for key, (name, _) in rulings.all_names(request.game, state).items()
        if key not in own
    ]
    cups = [
        {
            "key": key,
            "name": present[key],
            "terms": [words.describe(state, cup) for cup in state.own_cups if cup.key == key],
            "held": any(cup.key == key and cup.entrants for cup in state.own_cups),
            "due": any(cup.key == key and cup.is_due(state.season) for cup in state.own_cups),
        }
        for key in present
        if key in own
    ]
    context = {"title": "Competitions", "rows": rows, "cups": cups, "season": state.season}
    return request.render("console/competitions.html", context)


class RenameForm(RulingForm):
    competition = forms.ChoiceField()
    name = forms.CharField(label="New name")
    field_order = ["competition", "name"]


@gm_page
def rename(request: GameRequest) -> HttpResponse:
    game, form = request.game, RenameForm(request)
    known = rulings.all_names(game, load_state(game))
    set_choices(form.fields["competition"], ((key, name) for key, (name, _) in known.items()))
    form.initial["competition"] = request.http.GET.get("key")

    def act() -> str:
        key, name, reason = (form.cleaned_data[f] for f in ("competition", "name", "reason"))
        return rulings.rename(game, form.named, key, name, reason, request.user)

    return form_response(
        request,
        form,
        act,
        then=LIST,
        title="Rename a competition",
        intro="Its past seasons and honours take the new name too, and its pages keep their "
        "addresses. News and statements that are already written stay as they are.",
        button="Rename it",
    )
