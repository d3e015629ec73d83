"""The order form, its review page and its odds."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from auctions.team_sheets import print_sheet, without_choices
from clubs.models import Club
from engine.problems import Refused
from engine.team_sheet.format import TeamSheet
from leagues.lock import locked
from matches.closed_orders import why_closed
from matches.drafts import save_draft
from matches.order_summary import cautions
from matches.orders import read_orders
from matches.permissions import order_role, visible_orders
from matches.versions import NewerVersion
from web.common import form_author
from web.common.orders.form_data import Fields, FormData, number
from web.common.requests import GameRequest, game_page
from web.desk.orders.buttons import press
from web.desk.orders.context import page_context
from web.desk.orders.odds import ODDS_BUTTONS, odds_for
from web.desk.orders.order_form import NOT_USED, OrderForm, is_unseen
from web.desk.solo.pages import press_continue

TOO_LATE = "That session has been played, so nothing was sent. What you entered is kept below."
PLAYED_ALREADY = "That session had been played already, so nothing was changed."
OTHER_DRAFT = "This is the draft from your other tab or device."
MAX_CHARACTERS = 100_000  # A full form has about a fifth as many.
NOT_KEPT = ("csrfmiddlewaretoken", form_author.FIELD, "do")


@never_cache
@login_required
@game_page
def orders(
    request: GameRequest, season: int, session: int, club: int | None = None
) -> HttpResponse:
    """For the reader's own club, or the one named."""
    if _verb(request.http) != "send":
        return _answer(request, season, session, club)
    # Send takes the lock before it loads anything, so the orders are loaded and checked only once.
    # A solo player goes on to ask for the run, and a GM to record a ruling. Neither can share it.
    is_exclusive = request.game.is_solo or (club is not None and request.is_gm)
    with locked(request.game, shared=not is_exclusive):
        return _answer(request, season, session, club)


def _verb(request: HttpRequest) -> str:
    """Which kind of button was pressed."""
    return request.POST.get("do", "").partition(":")[0]


def _answer(request: GameRequest, season: int, session: int, club: int | None) -> HttpResponse:
    http, game = request.http, request.game
    own = request.own_club if club is None else get_object_or_404(game.clubs, number=club)
    if own is None:
        raise PermissionDenied(f"This page is for the managers of clubs in {game}.")
    try:
        role = order_role(own, request.user, season, session)
    except Refused as refusal:
        raise PermissionDenied(refusal.reasons) from None

    values = _posted_values(http) if http.method == "POST" else None
    if values is not None and Fields(values).one("owner") != owner(request, own):
        messages.warning(http, "That form was filled in for another club, so it wasn't used.")
        return _go(request, http.path)
    if (season, session) < game.open_session.key:
        return _too_late(request, own, season, session, values)

    form = OrderForm(own, request.user, role, season, session)
    if (season, session) not in {(each.season, each.number) for each in form.state.calendar}:
        raise Http404
    if values is None:
        form.open()
        return _review(request, form) if "review" in http.GET else _opened(request, form)
    form.resume(values)
    return _act(request, form, http.POST.get("do", ""))


def _is_background(request: HttpRequest) -> bool:
    """Whether the page's script is asking, and not the browser."""
    return request.headers.get("X-Requested-With") == "fetch"


def _posted_values(request: HttpRequest) -> FormData:
    values = {name: each for name, each in request.POST.lists() if name not in NOT_KEPT}
    if sum(len(name) + sum(map(len, each)) for name, each in values.items()) > MAX_CHARACTERS:
        raise BadRequest("This is far longer than any order form.")
    return values


def owner(request: GameRequest, club: Club) -> str:
    """Marks a form as one user's for one club, since two people may share a browser."""
    return f"{request.user.pk}-{club.pk}"


def _opened(request: GameRequest, form: OrderForm) -> HttpResponse:
    form.values["tab"] = request.http.GET.getlist("tab")
    return _page(request, form, list_errors="errors" in request.http.GET)


def _review(request: GameRequest, form: OrderForm) -> HttpResponse:
    """Show the draft as a sheet. If it was sent, as after Back from a receipt, show the form."""
    if not form.draft or form.has_errors:
        return redirect(request.http.path)
    sheet = TeamSheet(orders=without_choices(form.orders))
    return _page(
        request,
        form,
        template="review",
        sheet=print_sheet(form.club, form.season, form.session, sheet),
        cautions=cautions(form.club, form.state, form.session, form.problems),
    )


def _go(request: GameRequest, url: str) -> HttpResponse:
    """Redirect. The page's script gets a 204, because `fetch` would follow a 302 unseen."""
    if _is_background(request.http):
        return HttpResponse(status=204, headers={"Location": url})
    return redirect(url)


def _versions_url(club: Club, season: int, session: int) -> str:
    return reverse("desk:versions", args=[club.game.slug, season, session, club])


def _too_late(
    request: GameRequest, club: Club, season: int, session: int, values: FormData | None
) -> HttpResponse:
    get_object_or_404(request.game.sessions, season=season, number=session)
    verb = _verb(request.http)
    if request.game.is_solo and verb == "send":
        messages.info(request.http, PLAYED_ALREADY)
        return _go(request, press_continue(request, season, session))
    stays = _is_background(request.http) and verb not in ("send", "review")
    # A tab that was left open asks for odds without anyone having changed it.
    if values and "match" in values and verb not in ODDS_BUTTONS:
        draft = club.drafts.filter(user=request.user, season=season, session=session).first()
        if not (stays and draft and is_unseen(request.game, draft, values)):
            save_draft(club, request.user, season, session, values)
        if not stays:
            messages.error(request.http, TOO_LATE)
    return HttpResponse(status=410) if stays else _go(request, _versions_url(club, season, session))


def _act(request: GameRequest, form: OrderForm, button: str) -> HttpResponse:
    verb, _, detail = button.partition(":")
    if verb == "discard":
        if form.other_draft:
            messages.info(request.http, OTHER_DRAFT)
        form.discard()
        return _go(request, request.http.path)
    if verb == "restore":
        versions = visible_orders(form.club, form.user)
        version = get_object_or_404(
            versions, season=form.season, session=form.session, number=number(detail) or 0
        )
        form.start(read_orders(form.game, version))
        return _kept(request, form, f"This is version {version.number}. Send it to use it again.")
    if verb in ODDS_BUTTONS:
        odds = odds_for(form, verb, number(detail) or 0)
        if _is_background(request.http):
            return request.render("desk/orders/odds.html", {"odds": odds})
        form.keep()
        return _page(request, form, odds=odds)
    if verb == "send":
        return _send(request, form, replaces=detail)
    if verb == "review":
        return _to_review(request, form)
    try:
        return _kept(request, form, press(form, button))
    except Refused as refusal:
        form.keep()
        return _page(request, form, said=refusal.reasons, failed=True)


def _needs_page(request: GameRequest, form: OrderForm) -> bool:
    """Whether to answer with the page. A redirect is better if it can be used, since Back then
    doesn't post the form again.
    """
    return _is_background(request.http) or bool(form.other_draft)


def _kept(request: GameRequest, form: OrderForm, said: str) -> HttpResponse:
    form.keep()
    if _needs_page(request, form):
        return _page(request, form, said=said)
    if said:
        messages.success(request.http, said)
    return redirect(request.http.path)


def _refused(request: GameRequest, form: OrderForm, text: str) -> HttpResponse:
    if _needs_page(request, form):
        return _page(request, form, refusal=text, list_errors=True)
    messages.error(request.http, text)
    return redirect(f"{request.http.path}?errors")


def _to_review(request: GameRequest, form: OrderForm) -> HttpResponse:
    form.keep()
    if form.other_draft:
        return _refused(request, form, "Choose between the two drafts first.")
    if form.pasted:
        return _refused(request, form, NOT_USED)
    if form.has_errors:
        return _refused(request, form, "These orders can't be sent yet.")
    if form.is_as_sent:
        return _go(request, _versions_url(form.club, form.season, form.session))
    return _go(request, f"{request.http.path}?review")


def _send(request: GameRequest, form: OrderForm, replaces: str) -> HttpResponse:
    if replaces:
        form.values["replaces"] = [replaces]
    try:
        version = form.send(request.arrived)
    except Refused as refusal:
        if isinstance(refusal, NewerVersion):
            form.read_latest()
        form.keep()
        reasons = " ".join(problem.message for problem in refusal.problems if not problem.field)
        text = f"Nothing was sent, and all that you entered is kept. {reasons}"
        return _refused(request, form, text)
    if form.extras:
        messages.success(request.http, "Everything on the pasted sheet has been sent.")
    if form.plays_at_once:
        return _go(request, press_continue(request, form.season, form.session))
    if version is None:
        return _go(request, reverse("desk:bids", args=[request.game.slug]))
    address = (request.game.slug, form.season, form.session, form.club, version.number)
    return _go(request, reverse("desk:receipt", args=address))


def _page(
    request: GameRequest, form: OrderForm, template: str = "form", **more: object
) -> HttpResponse:
    game, state, open_session = form.game, form.state, form.game.open_session
    is_open = form.session == open_session.number
    playing = {fixture.session for fixture in state.fixtures} | {open_session.number, form.session}
    context = {
        "form": form,
        "club": form.club,
        "owner": owner(request, form.club),
        "session": next(each for each in state.calendar if each.number == form.session),
        "deadline": open_session.deadline if is_open and game.status != "paused" else None,
        "is_closed": open_session.is_closed(request.arrived),
        "why_closed": why_closed(form.club, (form.season, form.session)),
        "is_preseason": is_open and open_session.kind == "preseason",
        "sessions": [
            s for s in state.calendar if s.number in playing and s.number >= open_session.number
        ],
        "versions_url": _versions_url(form.club, form.season, form.session),
        "own_templates": f"{game.rules}/orders/",
        **page_context(form),
        **more,
    }
    if _is_background(request.http):
        template = "form_body"
    return request.render(f"desk/orders/{template}.html", context)
