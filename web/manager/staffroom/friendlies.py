"""The Manager's friendlies: challenges made and received, and the matches arranged."""

from dataclasses import replace

from django import forms
from django.http import HttpResponse
from django.views.decorators.cache import never_cache

from auctions.moves import Moment
from clubs.models import Club
from engine.manager.season.friendlies import friendly_sessions
from engine.manager.state import Game
from engine.problems import Problem
from engine.words import session_name
from matches.queries import involving
from web.common.requests import GameRequest, manager_page
from web.common.rule_sets import require_rules
from web.desk.move_pages import HiddenNumber, MoveForm, Pick, move_page, own_state
from web.manager import friendlies
from web.manager.staffroom.choices import other_clubs


class ChallengeForm(MoveForm[Game]):
    move = "challenge"

    opponent = Pick("Opponent")
    when = Pick("When")
    ground = forms.ChoiceField(label="Where", choices=[("home", "At home"), ("away", "Away")])

    def prepare(self) -> None:
        clubs = other_clubs(self.state, self.own.number, " (accepts at once)")
        self.offer("opponent", clubs, "Choose a club")
        self.sessions = friendly_sessions(self.state)
        self.offer("when", [(n, session_name(n).capitalize()) for n in self.sessions])

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        data = self.cleaned_data
        return friendlies.challenge(
            self.club, moment, data["opponent"], data["when"], at_home=data["ground"] == "home"
        )

    def placed(self, problem: Problem) -> Problem:
        return replace(problem, field="when") if problem.field == "session" else problem


class AcceptForm(MoveForm[Game]):
    move = "accept"
    number = HiddenNumber()

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        return friendlies.accept(self.club, moment, self.cleaned_data["number"])


class DropForm(MoveForm[Game]):
    move = "drop"
    number = HiddenNumber()

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        return friendlies.drop(self.club, moment, self.cleaned_data["number"])


class CallOffForm(MoveForm[Game]):
    move = "call_off"
    number = HiddenNumber()

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        return friendlies.call_off(self.club, moment, self.cleaned_data["number"])


@never_cache
@manager_page
def friendlies_page(request: GameRequest, club: Club) -> HttpResponse:
    require_rules(request.game, "manager")
    state = own_state(club).as_type(Game)

    def context() -> dict[str, object]:
        challenges = list(friendlies.open_challenges(club))
        fixtures = request.game.fixtures.filter(
            involving(club), season=state.season, competition__kind="friendly"
        ).select_related("home", "away")
        return {
            "settings": state.settings,
            "received": [each for each in challenges if each.opponent == club],
            "made": [each for each in challenges if each.challenger == club],
            "arranged": [fixture for fixture in fixtures if not fixture.played],
            "played": [fixture for fixture in fixtures if fixture.played],
        }

    kinds = (ChallengeForm, AcceptForm, DropForm, CallOffForm)
    return move_page(request, club, state, "manager/friendlies.html", kinds, context)
