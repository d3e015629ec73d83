"""The Manager's preseason on one page, with what the assistant will do about the rest."""

from dataclasses import asdict, replace

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from auctions.moves import Moment
from clubs.models import Club
from engine.manager.match.terms import ABILITY_NAMES
from engine.manager.state import Game
from engine.manager.team.assistants_choices import completed_choices
from engine.manager.team.bosman import bosman_skill
from engine.manager.team.costs import affordable_cps, cp_price, room_for_cps
from engine.manager.team.orders import Preseason
from engine.manager.team.preseason_choices import rivals_wanted, why_not_ability
from engine.manager.team.staffroom import possible_captains
from engine.problems import Problem
from engine.words import in_words
from web.common.requests import GameRequest, manager_page
from web.common.rule_sets import require_rules
from web.desk.move_pages import HiddenNumber, MoveForm, Pick, move_page, own_state
from web.desk.solo.pages import press_continue
from web.manager import moves
from web.manager.guide.squad import ability_effects
from web.manager.staffroom.choices import (
    POSITION_CHOICES,
    described,
    name_help,
    other_clubs,
    player_choices,
)

ASSISTANT = "Leave it to the assistant"
NO_ABILITY, NOBODY = "none", 0  # Players are numbered from 1.
ABILITIES = [(key, name) for key, name in ABILITY_NAMES.items() if key != "swansong"]


class PreseasonForm(MoveForm[Game]):
    move = "preseason"

    replaces = HiddenNumber()
    cps = Pick("CPs to buy", required=False)
    captain = Pick("Captain", required=False)
    ability = forms.ChoiceField(
        required=False, choices=[("", ASSISTANT), (NO_ABILITY, "None this season"), *ABILITIES]
    )
    ability_player = Pick("Who gets it", required=False)
    swansong = Pick("Swansong", required=False)
    bosman_position = forms.ChoiceField(
        label="His position", required=False, choices=[("", ASSISTANT), *POSITION_CHOICES]
    )
    bosman_name = forms.CharField(label="His name", required=False, max_length=200)
    # The form also posts the names as they were shown, so an old page changes only what was typed.
    stadium = forms.CharField(max_length=200, show_hidden_initial=True)
    nickname = forms.CharField(max_length=200, show_hidden_initial=True)

    def prepare(self) -> None:
        state, own = self.state, self.own
        sent, self.known["replaces"] = moves.preseason_orders(self.club, state.season)
        self.saved = sent.preseason
        if self.club.game.is_solo and self.saved == Preseason():
            self.saved = completed_choices(state, own, self.saved)
        self.rivals = [f"rival_{index}" for index in range(rivals_wanted(state))]
        self.initial = {
            "stadium": own.stadium,
            "nickname": own.nickname,
            **asdict(self.saved),
            **dict(zip(self.rivals, self.saved.rivals, strict=False)),
        }
        if self.saved.no_ability:
            self.initial["ability"] = NO_ABILITY
        if self.saved.no_swansong:
            self.initial["swansong"] = NOBODY
        for place, field in enumerate(self.rivals, 1):
            label = f"Rival {place}" if len(self.rivals) > 1 else "Rival"
            self.fields[field] = Pick(label, required=False)
            self.offer(field, other_clubs(state, own.number), ASSISTANT)

        most = affordable_cps(own.cash, state.settings.team.most_cps, state.settings)
        amounts = range(max(most, self.saved.cps or 0), -1, -1)
        self.offer("cps", [(cps, _purchase(state, self.club, cps)) for cps in amounts], ASSISTANT)
        self.captains = possible_captains(state, own)
        self.veterans = [p for p in own.players if not why_not_ability(state, p, "swansong")]
        self.gifted = [p for p in own.players if not why_not_ability(state, p, "athletic")]
        self.offer("captain", player_choices(self.captains), ASSISTANT)
        self.offer("swansong", [(NOBODY, "Nobody"), *player_choices(self.veterans)], ASSISTANT)
        self.offer("ability_player", player_choices(self.gifted), ASSISTANT)
        self.fields["bosman_name"].help_text = f"{name_help(state)} If blank, he is given one."

    def rival_fields(self) -> list[forms.BoundField]:
        return [self[field] for field in self.rivals]

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        data = self.cleaned_data
        self.rivals_given = [field for field in self.rivals if data[field] is not None]
        declined = data["ability"] == NO_ABILITY
        choices = Preseason(
            cps=data["cps"],
            captain=data["captain"],
            rivals=tuple(data[field] for field in self.rivals_given),
            ability=None if declined else data["ability"] or None,
            ability_player=None if declined else data["ability_player"],
            no_ability=declined,
            swansong=data["swansong"] or None,
            no_swansong=data["swansong"] == NOBODY,
            bosman_position=data["bosman_position"] or None,
            bosman_name=data["bosman_name"],
        )
        names = {key: data[key] for key in self.changed_data if key in ("stadium", "nickname")}
        return moves.save_preseason(
            self.club, moment, choices, names, by=request.user, replaces=data["replaces"]
        )

    def next_page(self, request: GameRequest) -> str | None:
        return press_continue(request, *self.named) if "continue" in request.http.POST else None

    def placed(self, problem: Problem) -> Problem:
        field = problem.field.removeprefix("preseason.")
        if field.startswith("rivals."):
            field = self.rivals_given[int(field.removeprefix("rivals."))]
        return replace(problem, field=field)


@never_cache
@manager_page
def preseason(request: GameRequest, club: Club) -> HttpResponse:
    require_rules(request.game, "manager")
    state = own_state(club).as_type(Game)
    if state.session.kind != "preseason":
        if request.game.is_solo and "continue" in request.http.POST:  # A second press.
            return redirect("desk:playing", request.game.slug, state.season, moves.PRESEASON)
        template = "manager/preseason_over.html"
        late = request.http.method == "POST"
        return move_page(request, club, state, template, [], lambda: {"late": late})
    template = "manager/preseason.html"
    return move_page(request, club, state, template, [PreseasonForm], lambda: _context(club, state))


def _context(club: Club, state: Game) -> dict[str, object]:
    own = state.clubs[club.number]
    saved = moves.preseason_orders(club, state.season)[0].preseason
    problems = moves.choice_problems(club, state, saved)
    name_is_free = all(problem.field != "bosman_name" for problem in problems)
    return {
        "settings": state.settings,
        "outcome": _outcome(state, club, saved, name_is_free=name_is_free),
        "problems": problems,
        "bosman_skill": bosman_skill(state, own),
        "abilities": ability_effects(state.settings),
    }


def _purchase(state: Game, club: Club, cps: int) -> str:
    own = state.clubs[club.number]
    price, lost = cp_price(cps, state.settings), cps - room_for_cps(own, state.settings)
    left = f"{in_words(own.cash - price, 'k')} left" if price <= own.cash else "too dear"
    waste = f", {lost} lost over the cap" if lost > 0 else ""
    return f"{in_words(cps, 'CP')} for {in_words(price, 'k')}, {left}{waste}"


def _outcome(
    state: Game, club: Club, saved: Preseason, *, name_is_free: bool
) -> list[tuple[str, str, bool]]:
    """Each decision, its present outcome, and whether the manager chose it or the assistant."""
    own = state.clubs[club.number]
    final = completed_choices(state, own, saved)
    names: dict[int | None, str] = {player.number: described(player) for player in own.players}
    rows = [("CPs", _purchase(state, club, final.cps or 0), final.cps == saved.cps)]
    if final.captain is not None:
        rows.append(("Captain", names[final.captain], final.captain == saved.captain))
    rows += [("Rival", state.clubs[rival].name, rival in saved.rivals) for rival in final.rivals]
    if final.ability:
        gift = f"{ABILITY_NAMES[final.ability]} for {names[final.ability_player]}"
        asked = (saved.ability, saved.ability_player)
        rows.append(("Ability", gift, (final.ability, final.ability_player) == asked))
    elif saved.no_ability:
        rows.append(("Ability", "None this season", True))
    if saved.no_swansong:
        rows.append(("Swansong", "Nobody", True))
    elif final.swansong is not None:
        rows.append(("Swansong", names[final.swansong], final.swansong == saved.swansong))
    if final.bosman_position:
        age, skill = state.settings.team.bosman_age, bosman_skill(state, own)
        name = final.bosman_name if name_is_free else "A player for you to name in the Staffroom"
        pick = f"{name or 'A new player'} ({age}/{skill} {final.bosman_position})"
        rows.append(("Bosman pick", pick, final.bosman_position == saved.bosman_position))
    return rows
