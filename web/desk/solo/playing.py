"""The desk's Continue button, and the page that waits for the session to be played."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from clubs.models import Club
from engine.problems import Refused
from gamemaster.models import SoloRun
from leagues.lock import locked
from matches.closed_orders import why_closed
from matches.queries import involving
from web.common.requests import GameRequest
from web.desk.orders.order_form import OrderForm
from web.desk.solo.pages import first_page, press_continue, solo_page

NOT_PLAYED = "The session was not played, and nothing was lost. Press Continue to try again."


@solo_page
def continue_game(request: GameRequest, club: Club, season: int, session: int) -> HttpResponse:
    """Send the order form as it stands, whether or not it has been opened, and play."""
    game, key = request.game, (season, session)
    if request.posted is None or key > game.open_session.key:
        return redirect("desk:desk", game.slug)
    with locked(game):
        club.refresh_from_db(fields=["manager", "active"])
        if key == game.open_session.key and not why_closed(club, key):
            form = OrderForm(club, request.user, "manager", season, session)
            form.open()
            try:
                if (form.draft or form.orders != form.sent) and not form.is_as_sent:
                    form.send(request.arrived)
            except Refused:
                messages.error(request.http, "Your orders need a look before you can continue.")
                return redirect(reverse("desk:orders", args=[game.slug, *key]) + "?errors")
    return redirect(press_continue(request, season, session))


@solo_page
def playing(request: GameRequest, club: Club, season: int, session: int) -> HttpResponse:
    game = request.game
    row = get_object_or_404(game.sessions, season=season, number=session)
    if row.played_at:
        own = game.fixtures.filter(involving(club), match__turn=row.run_turn)
        if first := own.order_by("match__pk").first():
            return redirect("public:replay", game.slug, first)
        if row.kind == "preseason":
            return redirect(first_page(game))
        if row.kind in ("regular", "play-off"):
            messages.info(request.http, "You had no match in this session. Here is what happened.")
        return redirect(row)
    if not (run := SoloRun.objects.filter(session=row).first()):
        messages.error(request.http, NOT_PLAYED)
        return redirect("desk:desk", game.slug)
    context = {"session": row, "ahead": SoloRun.objects.filter(pk__lt=run.pk).count()}
    response = request.render("desk/solo/playing.html", context)
    response["Refresh"] = "1"
    return response
