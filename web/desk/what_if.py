"""What if: a manager changes their own side in a played match, and sees the odds."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from clubs.models import Club
from engine.match.hindsight import Gain
from engine.match.opposition import Chances
from engine.problems import Refused
from gamemaster.models import Run
from leagues.documents import from_data, unpack
from leagues.rate_limits import Busy
from matches.match_files import is_sealed
from matches.models import Fixture, Match
from matches.queries import listed
from matches.what_if import Replay, best_changes, odds_with, open_replay
from web.common.forms import show_problems
from web.common.requests import GameRequest, manager_page
from web.common.rule_sets import rule_set_of
from web.common.side_form import FILLED, SideForm


@never_cache
@manager_page
def what_if(request: GameRequest, club: Club, fixture: int) -> HttpResponse:
    """Only a POST works anything out. The page sends one as it opens, and so does a report."""
    found = get_object_or_404(listed(request.game.fixtures.all()), number=fixture)
    played = get_object_or_404(Match, fixture=found)
    try:
        replay = open_replay(club, found, played, request.user)
    except Refused as refusal:
        raise PermissionDenied(refusal.reasons) from refusal
    is_card = request.is_htmx and "card" in request.http.POST
    form = None if is_card else _form(request, replay, found, played)
    context: dict[str, object] = {
        "fixture": found.as_played,
        "replay": replay,
        "sealed": is_sealed(request.game, found),
        "side_form": form,
    }
    if request.posted is not None:
        try:
            context["as_played"] = as_played = odds_with(replay, replay.side)
            if form:
                context |= _changed(replay, form, as_played)
            context["gains"] = _with_links(best_changes(replay, as_played), form)
        except Busy as busy:
            context["busy"] = busy
    if request.is_htmx:
        return request.render(f"desk/what_if.html#{'card' if is_card else 'answers'}", context)
    return request.render(f"{request.game.rules}/what_if.html", context)


def _form(request: GameRequest, replay: Replay, fixture: Fixture, played: Match) -> SideForm:
    """Its reserves are the club's players as they were when the session began."""
    game = request.game
    run = get_object_or_404(Run.objects.only("state_before"), game=game, turn=played.turn)
    before = from_data(game.rulebook.Game, unpack(run.state_before))
    scheduled = next(each for each in before.fixtures if each.number == fixture.number)
    data = request.http.GET if FILLED in request.http.GET else request.posted
    return rule_set_of(game).what_if.side_form(data, replay.match, replay.end, before, scheduled)


def _changed(replay: Replay, form: SideForm, as_played: Chances) -> dict[str, object]:
    if not form.is_valid() or form.side() == replay.side:
        return {}
    try:
        chances = odds_with(replay, form.side())
    except Busy:
        raise
    except Refused as refusal:
        show_problems(form, refusal)
        return {}
    return {"changed": chances, "change": chances.change_from(as_played)}


def _with_links(gains: list[Gain], form: SideForm | None) -> list[tuple[Gain, str]]:
    return [(gain, form.query_for(gain.change.side) if form else "") for gain in gains]
