"""A manager's home page, and his notice of absence."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.models import Club
from clubs.pages import Visit, manager_page
from engine.problems import Refused
from matches.absence import give_notice, notice_closes
from matches.forms.drawing import heading
from matches.forms.rule_sets import FORM_RULES
from matches.forms.values import Fields
from matches.listings import involving, listed
from matches.state import load_for_orders
from matches.views.desk_chores import chores

RESULTS_SHOWN = 5


@never_cache
@manager_page
def desk(visit: Visit, club: Club) -> HttpResponse:
    return _page(visit, club)


@require_POST
@manager_page
def absence(visit: Visit, club: Club, season: int, session: int) -> HttpResponse:
    away = Fields(dict(visit.request.POST.lists())).numbers("away", "")
    try:
        give_notice(club, season, session, away, by=visit.user, arrived=visit.arrived)
    except Refused as refusal:
        return _page(visit, club, away, refusal.reasons)
    told = "Your notice of absence has been saved." if away else "You have no absence planned."
    messages.success(visit.request, told)
    return redirect("matches:desk", visit.game.slug)


def _page(
    visit: Visit, club: Club, away: list[int] | None = None, refusal: str = ""
) -> HttpResponse:
    game, session = visit.game, visit.game.open_session
    state = load_for_orders(game, club, session.number, every_club=False)
    played = game.fixtures.filter(involving(club), home_goals__isnull=False)
    results = listed(played).reverse()[:RESULTS_SHOWN]
    if away is None:
        notices = club.absences.filter(season=session.season, given_by=visit.user)
        away = list(notices.filter(session__gte=session.number).values_list("session", flat=True))
    sent = club.orders.filter(season=session.season, session__gte=session.number)
    in_force = {version.session: version for version in sent.order_by("number")}
    to_come = [each for each in state.calendar if each.number >= session.number]
    playing = {fixture.session for fixture in state.fixtures}
    rule = game.rulebook.absence_rule(state.settings)
    report = game.notices.filter(turn=game.turn, club=club.number, audience__in=("club", "public"))
    context = {
        "club": club,
        "session": session,
        "is_closed": session.is_closed(visit.arrived),
        "chores": chores(visit, club, state, in_force.get(session.number)),
        "balances": state.clubs[club.number].balances.items(),
        "next_matches": [
            heading(state, club.number, fixture)
            for fixture in state.fixtures_in(session.number, club.number)
        ],
        "results": results,
        "sidelined": list(FORM_RULES[game.rules].sidelined(state, club.number)),
        "report": sorted(report, key=lambda notice: notice.topic),
        "ahead": [(s, s.number in in_force) for s in to_come[1:] if s.number in playing],
        "absences": [(each, each.number in away) for each in to_come if each.kind != "auction"],
        "is_away": bool(away),
        "absence_rule": rule,
        "notice_closes": notice_closes(game, rule),
        "absence_refusal": refusal,
    }
    return visit.render("matches/desk.html", context)
