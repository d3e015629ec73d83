"""The order form, its review page and its odds."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from clubs.models import Club
from clubs.pages import Visit, game_page
from engine.problems import Refused
from matches.drafts import save_draft
from matches.forms.buttons import press
from matches.forms.drawing import draw_form
from matches.forms.order_form import OrderForm
from matches.forms.summary import summarise
from matches.forms.values import Fields, Values, number
from matches.orders import read_orders
from matches.rights import order_role, visible_orders
from matches.versions import NewerVersion
from matches.views.desk_odds import ODDS_BUTTONS, odds_for
from matches.views.posted_orders import (
    ask_for_login,
    has_current_token,
    held_values,
    is_background,
    posted_values,
)

TOO_LATE = "That session has been played, so nothing was sent. What you entered is kept below."
OLD_TOKEN = "You have logged in again since opening this page, so nothing was sent. Try again."


@csrf_exempt  # `has_current_token` makes the check, so that a failure loses nothing.
@never_cache
@game_page
def orders(visit: Visit, season: int, session: int, club: int | None = None) -> HttpResponse:
    """For the reader's own club, or the one named."""
    request, game = visit.request, visit.game
    if not request.user.is_authenticated:
        return ask_for_login(request)
    own = visit.own_club if club is None else get_object_or_404(game.clubs, number=club)
    if own is None:
        raise PermissionDenied(f"This page is for the managers of clubs in {game}.")
    try:
        role = order_role(own, visit.user, season, session)
    except Refused as refusal:
        raise PermissionDenied(refusal.reasons) from None

    posted = request.method == "POST"
    trusted = not posted or has_current_token(request)
    values = posted_values(request) if posted else held_values(request)
    if values is not None and Fields(values).one("owner") != owner(visit, own):
        if is_background(request):
            return HttpResponse(status=401)
        messages.warning(request, "That form was filled in by someone else, so it wasn't used.")
        return redirect(request.path)
    if (season, session) < game.open_session.key:
        return _too_late(visit, own, season, session, values if trusted else None)

    form = OrderForm(own, visit.user, role, season, session)
    if (season, session) not in {(each.season, each.number) for each in form.state.calendar}:
        raise Http404
    if values is None:
        if form.draft:
            form.resume(form.draft.values)
        else:
            form.start()
        form.values["tab"] = request.GET.getlist("tab")
        return _page(visit, form)
    form.resume(values)
    if not trusted:
        return _page(visit, form, refusal=OLD_TOKEN)
    if not posted:
        form.keep()
        return _page(visit, form, refusal="Here is your form as you left it. It has not been sent.")
    return _act(visit, form, request.POST.get("do", ""))


def owner(visit: Visit, club: Club) -> str:
    """Marks a form as one user's for one club, since two people may share a browser."""
    return f"{visit.user.pk}-{club.pk}"


def _too_late(
    visit: Visit, club: Club, season: int, session: int, values: Values | None
) -> HttpResponse:
    get_object_or_404(visit.game.sessions, season=season, number=session)
    # A tab that was left open asks for odds without anyone having changed it.
    asks_odds = visit.request.POST.get("do", "").startswith(ODDS_BUTTONS)
    if values and "match" in values and not asks_odds:
        save_draft(club, visit.user, season, session, values)
        if not is_background(visit.request):
            messages.error(visit.request, TOO_LATE)
    if is_background(visit.request):
        return HttpResponse(status=410)
    return redirect("matches:versions", visit.game.slug, season, session, club)


def _act(visit: Visit, form: OrderForm, button: str) -> HttpResponse:
    verb, _, detail = button.partition(":")
    if verb == "discard":
        form.discard()
        return redirect(visit.request.path)
    if verb == "restore":
        versions = visible_orders(form.club, form.user)
        version = get_object_or_404(
            versions, season=form.season, session=form.session, number=number(detail) or 0
        )
        form.start(read_orders(form.game, version))
        form.keep()
        return _page(
            visit, form, said=f"This is version {version.number}. Send it to use it again."
        )
    if verb in ODDS_BUTTONS:
        odds = odds_for(form, verb, number(detail) or 0)
        if is_background(visit.request):
            return visit.render("matches/orders/odds.html", {"odds": odds})
        form.keep()
        return _page(visit, form, odds=odds)
    if verb == "send":
        return _send(visit, form, replaces=detail)
    try:
        told = {"said": press(form, button)}
    except Refused as refusal:
        told = {"said": refusal.reasons, "failed": "yes"}
    form.keep()
    if verb == "review" and all(problem.warning for problem in form.problems):
        sections = summarise(form.game, form.orders)
        return _page(visit, form, template="review", sections=sections)
    return _page(visit, form, list_errors=verb == "review", **told)


def _send(visit: Visit, form: OrderForm, replaces: str) -> HttpResponse:
    if replaces:
        form.values["replaces"] = [replaces]
    try:
        version = form.send(visit.arrived)
    except Refused as refusal:
        form.keep()
        if isinstance(refusal, NewerVersion):
            form.read_latest()
        reasons = " ".join(problem.message for problem in refusal.problems if not problem.field)
        text = f"Nothing was sent, and all that you entered is kept. {reasons}"
        return _page(visit, form, refusal=text, list_errors=True)
    address = (visit.game.slug, form.season, form.session, form.club, version.number)
    return redirect("matches:receipt", *address)


def _page(visit: Visit, form: OrderForm, template: str = "form", **more: Any) -> HttpResponse:
    game, state, open_session = form.game, form.state, form.game.open_session
    is_open = form.session == open_session.number
    playing = {fixture.session for fixture in state.fixtures} | {open_session.number, form.session}
    # Edits that the browser holds are restored only if they are newer than this.
    times = [
        form.draft.saved_at if form.draft else None,
        form.latest.sent_at if form.latest else None,
    ]
    context = {
        "form": form,
        "club": form.club,
        "owner": owner(visit, form.club),
        "session": next(each for each in state.calendar if each.number == form.session),
        "deadline": open_session.deadline if is_open and game.status != "paused" else None,
        "is_closed": open_session.is_closed(visit.arrived),
        "is_preseason": is_open and open_session.kind == "preseason",
        "sessions": [
            s for s in state.calendar if s.number in playing and s.number >= open_session.number
        ],
        "versions_url": reverse(
            "matches:versions", args=[game.slug, form.season, form.session, form.club]
        ),
        "stamp": max((time for time in times if time), default=open_session.opened_at),
        "own_templates": f"matches/orders/{game.rules}",
        **draw_form(form),
        **more,
    }
    if is_background(visit.request):
        template = "sheet"
    return visit.render(f"matches/orders/{template}.html", context)
