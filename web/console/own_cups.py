"""The GM adds, changes and stops cups of the league's own."""

from typing import Any

from django import forms
from django.http import HttpResponse

from auctions.state import load_state
from engine.competitions import words
from engine.competitions.checks import CUP_PLACES
from engine.competitions.names import is_same_name, present_names
from engine.competitions.records import OwnCup
from engine.game import AnyGame
from engine.number_rows import show_numbers
from gamemaster.rulings import competitions as rulings
from leagues.models import Game
from web.common.forms import set_choices
from web.common.numbers import NumbersField
from web.common.requests import GameRequest
from web.console.competitions import LIST
from web.console.pages import form_response, gm_page
from web.console.rulings import RulingForm

PLACES = "places-"  # The start of the name of each competition's field for its qualifiers.


class CupForm(RulingForm):
    name = forms.CharField(
        widget=forms.TextInput({"list": "trophies"}),
        help_text="To carry on a trophy from the roll of honour, give that trophy’s name.",
    )
    seasons = forms.ChoiceField(label="When it is held")
    clubs = forms.TypedMultipleChoiceField(
        label="Clubs", coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    divisions = forms.MultipleChoiceField(
        label="Every club in", required=False, widget=forms.CheckboxSelectMultiple
    )
    sessions = NumbersField(whole=True)
    venue = forms.ChoiceField(choices=words.VENUES)
    decider = forms.ChoiceField()
    prizes = NumbersField(
        whole=True,
        required=False,
        help_text="For the winner, the runner-up and each beaten semi-finalist, such as 200, 100.",
    )
    currency = forms.ChoiceField(label="Prizes are in")

    def __init__(self, request: GameRequest, state: AnyGame) -> None:
        super().__init__(request)
        rules, now = request.game.rulebook.own_cups, state.season
        self.spans = {
            "every": (now, None, f"Every season, from this one (season {now})"),
            "this": (now, now, f"This season only (season {now})"),
            "every-next": (now + 1, None, f"Every season, from the next (season {now + 1})"),
            "next": (now + 1, now + 1, f"Next season only (season {now + 1})"),
        }
        clubs = sorted(state.clubs.values(), key=lambda club: club.name)
        choices: dict[str, list[tuple[Any, str]]] = {
            "seasons": [(key, label) for key, (_, _, label) in self.spans.items()],
            "clubs": [(club.number, club.name) for club in clubs],
            "divisions": [(each.key, each.name) for each in state.divisions],
            "decider": [(each, words.DECIDERS[each]) for each in rules.DECIDERS],
            "currency": [(each, each) for each in rules.CURRENCIES],
        }
        for name, options in choices.items():
            set_choices(self.fields[name], options)
        last = max(each.number for each in state.calendar if each.kind == "regular")
        self.fields["sessions"].help_text = (
            "One for each round, such as 3, 6, 9. Two clubs need one round, up to four need two, "
            f"and up to eight need three. The last possible session is {last}, and "
            f"{state.session.in_sentence} is open now."
        )
        sizes = {each.key: len(each.groups[""]) for each in state.divisions}
        names = present_names(state)
        for key in dict.fromkeys((*sizes, *rules.rulebook_cups(state), *_own_keys(state))):
            if key in names:
                self.fields[PLACES + key] = forms.IntegerField(
                    label=names[key],
                    required=False,
                    min_value=0,
                    max_value=sizes.get(key, CUP_PLACES),
                )

    def start_from(self, cup: OwnCup) -> None:
        """Fill in a cup's present terms, for the GM to change."""
        self.initial.update(vars(cup) | {PLACES + key: n for key, n in cup.places.items()})
        self.initial["seasons"] = "next" if cup.last_season else "every-next"
        for name in ("sessions", "prizes"):
            self.initial[name] = show_numbers(getattr(cup, name))

    def places(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(PLACES)]

    def has_places(self) -> bool:
        return any(field.value() for field in self.places())

    def cup(self) -> OwnCup:
        data = self.cleaned_data
        first, last, _ = self.spans[data["seasons"]]
        return OwnCup(
            key="",
            name=data["name"],
            first_season=first,
            last_season=last,
            clubs=tuple(dict.fromkeys(data["clubs"])),
            divisions=tuple(dict.fromkeys(data["divisions"])),
            places={
                f.name.removeprefix(PLACES): data[f.name] for f in self.places() if data[f.name]
            },
            sessions=tuple(data["sessions"]),
            venue=data["venue"],
            decider=data["decider"],
            currency=data["currency"],
            prizes=tuple(data["prizes"]),
        )


def _own_keys(state: AnyGame) -> list[str]:
    return list(dict.fromkeys(cup.key for cup in state.own_cups))


def _idle_trophies(game: Game, state: AnyGame) -> list[str]:
    """The trophies on the roll of honour that moved in, and that no competition is played for."""
    moved_in = game.honours.filter(turn=0, player=None, former_player="")
    titles = {honour.series: honour.trophy for honour in moved_in}
    played_for = [*present_names(state).values(), *game.rulebook.WOODEN_SPOONS]
    return [t for t in titles.values() if not any(is_same_name(t, name) for name in played_for)]


@gm_page
def add_cup(request: GameRequest) -> HttpResponse:
    game = request.game
    state = load_state(game)
    form = CupForm(request, state)
    changed = {cup.key: cup for cup in state.own_cups}.get(request.http.GET.get("key", ""))
    if changed:
        form.start_from(changed)
        form.fields["name"].disabled, form.fields["name"].help_text = True, ""

    def act() -> str:
        reason = form.cleaned_data["reason"]
        return rulings.add_cup(game, form.named, form.cup(), reason, request.user)

    return form_response(
        request,
        form,
        act,
        template="console/cup.html",
        then=LIST,
        title="Change a cup" if changed else "Add a cup",
        intro="It is a knockout with an open draw, and byes if they are needed. If it starts this "
        "season, its first round is drawn at once and written in the public log.",
        button="Save the new terms" if changed else "Add the cup",
        trophies=_idle_trophies(game, state),
        double_rule=words.DOUBLE_RULE,
    )


class StopForm(RulingForm):
    cup = forms.ChoiceField()
    at_once = forms.BooleanField(
        label="Call off this season’s cup too",
        required=False,
        help_text="You can do this until its first match has been played.",
    )
    field_order = ["cup", "at_once"]


@gm_page
def stop_cup(request: GameRequest) -> HttpResponse:
    game, form = request.game, StopForm(request)
    set_choices(form.fields["cup"], {c.key: c.name for c in load_state(game).own_cups}.items())
    form.initial["cup"] = request.http.GET.get("key")

    def act() -> str:
        key, reason, at_once = (form.cleaned_data[f] for f in ("cup", "reason", "at_once"))
        return rulings.stop_cup(game, form.named, key, reason, request.user, at_once=at_once)

    return form_response(
        request,
        form,
        act,
        then=LIST,
        title="Stop a cup",
        intro="It will not be held in any later season. Its results and honours stay.",
        button="Stop the cup",
        danger=True,
    )
