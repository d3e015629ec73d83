"""The GM's pages that swap a match's venue, move a match, and choose a club to order for."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from django import forms
from django.http import HttpResponse

from auctions.state import load_state
from community.subjects import scheduled_key
from engine.game import AnyGame
from engine.season.calendar import Fixture
from engine.season.fixtures import describe_match
from engine.season.rearranging import is_league_match, league_end
from gamemaster.rulings import fixtures
from web.common.forms import set_choices
from web.common.requests import GameRequest
from web.console.pages import form_response, gm_page
from web.console.rulings import RulingForm


class MatchForm(RulingForm):
    match = forms.ChoiceField(error_messages={"invalid_choice": fixtures.CHANGED})

    def __init__(self, request: GameRequest, state: AnyGame, matches: Iterable[Fixture]) -> None:
        super().__init__(request)
        names, session = {each.number: each.name for each in state.calendar}, attrgetter("session")
        unplayed = sorted((each for each in matches if not each.result), key=session)
        groups = [
            (names[number], [(scheduled_key(each), describe_match(state, each)) for each in same])
            for number, same in groupby(unplayed, session)
        ]
        prompt = "Choose a match" if groups else "No such match is left this season"
        set_choices(self.fields["match"], [("", prompt), *groups])


class VenueForm(MatchForm):
    with_return = forms.BooleanField(
        label="Swap the return match too",
        required=False,
        initial=True,
        help_text="Then each club still hosts one league match against the other. This has no "
        "effect on a cup match, or if the other match has been played.",
    )
    field_order = ("match", "with_return")

    def __init__(self, request: GameRequest, state: AnyGame) -> None:
        super().__init__(request, state, (each for each in state.fixtures if not each.neutral))


class MoveForm(MatchForm):
    to = forms.TypedChoiceField(label="Move it to", coerce=int)
    field_order = ("match", "to")

    def __init__(self, request: GameRequest, state: AnyGame) -> None:
        end = league_end(state)
        movable = (f for f in state.fixtures if is_league_match(state, f) and f.session < end)
        super().__init__(request, state, movable)
        later = [
            (s.number, s.name) for s in state.calendar if state.session.number < s.number <= end
        ]
        set_choices(self.fields["to"], [("", "Choose a session"), *later])
        self.fields["to"].help_text = (
            f"The league ends in session {end}. A club can play "
            f"{request.game.rulebook.MAX_MATCHES} matches in a session, counting the cup rounds "
            "that it may yet reach."
        )


@gm_page
def swap_venue(request: GameRequest) -> HttpResponse:
    game = request.game
    form = VenueForm(request, load_state(game))

    def act() -> str:
        data = form.cleaned_data
        match, reason, both = data["match"], data["reason"], data["with_return"]
        return fixtures.swap_venue(game, form.named, match, reason, request.user, with_return=both)

    return form_response(
        request,
        form,
        act,
        then="admin:rulings",
        title="Swap a venue",
        intro="The away club becomes the home club, and gets the home advantage. Both managers "
        "are told, and the line-ups that they have sent still stand.",
        button="Swap the venue",
    )


@gm_page
def move_match(request: GameRequest) -> HttpResponse:
    game = request.game
    form = MoveForm(request, load_state(game))

    def act() -> str:
        data = form.cleaned_data
        match, to, reason = data["match"], data["to"], data["reason"]
        return fixtures.move_match(game, form.named, match, to, reason, request.user)

    return form_response(
        request,
        form,
        act,
        then="admin:rulings",
        title="Move a league match",
        intro="Both managers are told. Their line-ups for the match go with it, and stay sealed.",
        button="Move the match",
    )


@gm_page
def orders_and_absences(request: GameRequest) -> HttpResponse:
    clubs = request.game.clubs.filter(active=True).select_related("manager").order_by("name")
    context = {"title": "Orders and absences", "clubs": clubs, "session": request.game.open_session}
    return request.render("console/club_orders.html", context)
