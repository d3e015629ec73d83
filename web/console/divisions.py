"""The GM plans next season's divisions."""

from django import forms
from django.http import HttpResponse

from auctions.state import load_state
from engine.clubs import Shape
from engine.competitions.names import division_name
from engine.game import AnyGame
from engine.season.shape import describe, present_sizes
from gamemaster.planning import plan_divisions
from web.common.numbers import NumbersField
from web.common.requests import GameRequest
from web.console.pages import form_response, gm_page


class ShapeForm(forms.Form):
    def __init__(self, request: GameRequest, state: AnyGame) -> None:
        super().__init__(request.posted)
        limits, now = request.game.rulebook.SIZE_LIMITS, present_sizes(state)
        plan = state.next_shape or Shape(sizes=now)
        leagues = min(limits.leagues, max(len(now), len(plan.sizes)) + 1)
        for index in range(leagues):
            have = (
                f"Now {', '.join(map(str, now[index]))}." if index < len(now) else "A new league."
            )
            self.fields[f"league_{index + 1}"] = NumbersField(
                label=f"League {index + 1}" if leagues > 1 else "Clubs in each division",
                initial=list(plan.sizes[index]) if index < len(plan.sizes) else [],
                required=False,
                whole=True,
                help_text=f"{have} Up to {limits.divisions} divisions of {limits.fewest_clubs} to "
                f"{limits.most_clubs} clubs, top first, such as 10, 10, 8.",
            )
        self.fields["leaving"] = forms.TypedMultipleChoiceField(
            label="Clubs that leave",
            required=False,
            coerce=int,
            initial=plan.leaving,
            widget=forms.CheckboxSelectMultiple,
            help_text="Only a club with no manager can. Its players go too, and its history stays.",
            choices=[
                (club.number, f"{club.name} ({division_name(state, club.league, club.division)})")
                for club in state.clubs.values()
                if club.seat in ("computer", "vacant")
            ],
        )

    def shape(self) -> Shape:
        sizes = [tuple(value) for name, value in self.cleaned_data.items() if name != "leaving"]
        while len(sizes) > 1 and not sizes[-1]:
            sizes.pop()
        return Shape(sizes=tuple(sizes), leaving=tuple(sorted(self.cleaned_data["leaving"])))


@gm_page
def divisions(request: GameRequest) -> HttpResponse:
    state = load_state(request.game)
    form = ShapeForm(request, state)

    def act() -> str:
        plan_divisions(request.game, form.shape(), request.user)
        return "The plan is saved. You can change it until the season's last session is played."

    return form_response(
        request,
        form,
        act,
        template="console/divisions.html",
        then="admin:divisions",
        title=f"Divisions for season {state.season + 1}",
        intro="After promotion and relegation, clubs fill the divisions from the top, in their "
        "order. New computer clubs take any places left, ready for you to invite managers to.",
        button="Save the plan",
        plan=describe(state, state.next_shape) if state.next_shape else "",
    )
