"""The console's pages for MSWL United only."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from auctions.state import load_state
from clubs.models import Club
from engine.mswl.clubs import SBY, Player, age_label
from engine.mswl.match import AREAS
from engine.mswl.season.non_league import OLDEST, Recruit, prepare_non_league, why_no_preparing
from engine.mswl.state import Game
from engine.problems import Problem, Refused
from gamemaster.rulings.record import correct_state
from leagues.log import log
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.common.rule_sets import require_rules
from web.console.pages import form_response, gm_page

SPARE_ROWS, SPARE = 8, {"position": "Df", "age": 1}
COLUMNS = {"position": "Type", "age": "Age", "skill": "Skill Level"}


class SquadForm(SessionForm):
    """A row for each player, and some spare. A row with no Skill Level is left out."""

    def __init__(self, request: GameRequest, players: list[Player]) -> None:
        super().__init__(request.posted, initial=SessionForm.now(request.game))
        self.players: dict[str, Player | None] = {str(each.number): each for each in players}
        self.players |= {f"new{row}": None for row in range(1, SPARE_ROWS + 1)}
        for key, player in self.players.items():
            row: dict[str, forms.Field] = {
                "position": forms.ChoiceField(
                    choices=[(area, area) for area in AREAS], disabled=bool(player)
                ),
                "age": forms.TypedChoiceField(
                    choices=[(age, age_label(age)) for age in range(SBY, OLDEST + 1)], coerce=int
                ),
                "skill": forms.IntegerField(required=False),
            }
            for column, field in row.items():
                whose = player.name if player else f"new player {key[3:]}"
                field.widget.attrs["aria-label"] = f"{COLUMNS[column]} of {whose}"
                field.initial = getattr(player, column) if player else SPARE.get(column)
                self.fields[f"{key}-{column}"] = field

    def rows(self) -> list[tuple[Player | None, list[forms.BoundField]]]:
        return [
            (player, [self[f"{key}-{column}"] for column in COLUMNS])
            for key, player in self.players.items()
        ]

    def squad(self) -> dict[str, Recruit]:
        data = self.cleaned_data
        return {
            key: Recruit(
                number=player.number if player else None,
                **{column: data[f"{key}-{column}"] for column in COLUMNS},
            )
            for key, player in self.players.items()
            if data[f"{key}-skill"] is not None
        }


@gm_page
def non_league(request: GameRequest, club: int | None = None) -> HttpResponse:
    require_rules(request.game, "mswl")
    game = request.game
    clubs = game.clubs.filter(seat=Club.Seat.NON_LEAGUE)
    row = clubs[0] if club is None else get_object_or_404(clubs, number=club)
    state = load_state(game).as_type(Game)
    form = SquadForm(request, state.clubs[row.number].players)

    def act() -> str:
        squad = form.squad()
        try:
            with correct_state(game, form.named) as edited:
                state = edited.as_type(Game)
                own = state.clubs[row.number]
                prepare_non_league(state, own, [*squad.values()])
                levels = sum(recruit.skill for recruit in squad.values())
                text = f"{own.name} was prepared: {len(squad)} players, {levels} Skill Levels."
                log(game, text, request.user)
        except Refused as refusal:
            raise Refused(*(_by_row(each, [*squad]) for each in refusal.problems)) from None
        return f"{row} is ready for the cups."

    return form_response(
        request,
        form,
        act,
        template="mswl/console/non_league.html",
        then="mswl:prepare_non_league",
        title="Non-league clubs",
        button=f"Save {row}",
        clubs=clubs,
        club=row,
        closed=why_no_preparing(state, state.clubs[row.number]),
    )


def _by_row(problem: Problem, keys: list[str]) -> Problem:
    index, _, column = problem.field.partition(".")
    return Problem(f"{keys[int(index)]}-{column}", problem.message) if column else problem
