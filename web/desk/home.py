"""A manager's home page, their notice of absence, and their rule set's staffroom."""

from collections.abc import Collection
from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from auctions.moves import SPOILED
from clubs.models import Club
from engine.problems import Refused
from engine.team.absence import MISSING_ORDERS
from gamemaster.solo.board import reviews
from matches.absence import LateNotice, give_notice, list_sessions, notice_closes, sessions_away
from matches.closed_orders import why_closed
from matches.order_summary import match_heading
from matches.queries import involving, listed
from matches.state import load_for_orders
from web.common.orders.form_data import Fields
from web.common.requests import GameRequest, manager_page
from web.common.rule_sets import rule_set_of
from web.desk.chores import chores
from web.desk.move_pages import own_state

RESULTS_SHOWN = 5


@never_cache
@manager_page
def desk(request: GameRequest, club: Club) -> HttpResponse:
    return _page(request, club)


@manager_page
def absence(request: GameRequest, club: Club, season: int, session: int) -> HttpResponse:
    """Save a notice of absence. The result is a message at the top, where a phone shows it."""
    http = request.http
    if http.method == "POST":
        away = set(Fields(dict(http.POST.lists())).numbers("away", ""))
        give = partial(give_notice, club, season, session, by=request.user, arrived=request.arrived)
        try:
            try:
                give(away)
            except LateNotice as late:
                messages.error(http, late.reasons)
                give(away := away - {session})
        except Refused as refusal:
            messages.error(http, f"Your notice of absence was not saved. {refusal.reasons}")
            return _page(request, club, away)
        if away:
            told = f"Your notice of absence has been saved for {list_sessions(request.game, away)}."
            messages.success(http, told)
        else:
            messages.info(http, "You have no notice of absence now.")
    return redirect("desk:desk", request.game.slug)


@never_cache
@manager_page
def staffroom(request: GameRequest, club: Club) -> HttpResponse:
    return rule_set_of(request.game).staffroom.page(request, club, own_state(club))


def _page(request: GameRequest, club: Club, ticked: Collection[int] | None = None) -> HttpResponse:
    """`ticked` has the sessions that were ticked in a notice of absence that was refused."""
    game, session = request.game, request.game.open_session
    state = load_for_orders(game, club, session.number, every_club=False)
    played = game.fixtures.filter(involving(club), home_goals__isnull=False)
    results = listed(played).reverse()[:RESULTS_SHOWN]
    away = sessions_away(club)
    sent = club.orders.filter(season=session.season, session__gte=session.number)
    in_force = {version.session: version for version in sent.order_by("number")}
    ordered = {number for number, version in in_force.items() if not version.is_carried}
    to_come = [each for each in state.calendar if each.number >= session.number]
    playing = {fixture.session for fixture in state.fixtures}
    rule = game.rulebook.absence_rule(state.settings)
    closes = notice_closes(game, rule)
    is_late = closes is not None and request.arrived > closes and session.number not in away
    notices = game.notices.filter(turn=game.turn, club=club.number, audience__in=("club", "public"))
    # Spoiled orders go in the to-do list instead, which drops them once they are fixed.
    report = notices.exclude(topic=SPOILED)
    stays_closed = why_closed(club, session.key)
    context = {
        "club": club,
        "session": session,
        "is_closed": session.is_closed(request.arrived),
        "stays_closed": stays_closed,
        "chores": chores(request, club, state, in_force, away, stays_closed),
        "balances": state.clubs[club.number].balances.items(),
        "next_matches": [
            match_heading(state, club.number, fixture)
            for fixture in state.fixtures_in(session.number, club.number)
        ],
        "results": results,
        "sidelined": list(rule_set_of(game).order_form.sidelined(state, club.number)),
        "missed": [notice for notice in report if notice.topic == MISSING_ORDERS],
        "report": sorted(report, key=lambda each: (each.topic != MISSING_ORDERS, each.topic)),
        "ahead": [(s, s.number in ordered) for s in to_come[1:] if s.number in playing],
        "absences": [each for each in to_come if each.kind != "auction"],
        "ticked": away if ticked is None else ticked,
        "too_late_for": session.number if is_late else None,
        "reviews": reviews(game) if game.is_solo else [],
        "absence_rule": rule,
        "notice_closes": closes,
    }
    return request.render("desk/home.html", context)
