"""Receipts: each version of a club's orders, and any draft that was never sent."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache

from auctions.team_sheets import orders_sheet
from engine.bases import BaseOrders
from matches.order_summary import cautions_about
from matches.orders import latest_orders, read_orders
from matches.permissions import visible_orders
from web.common.requests import GameRequest, game_page
from web.desk.orders.conversion import read_form
from web.desk.orders.views import owner


@never_cache
@login_required
@game_page
def receipt(
    request: GameRequest, season: int, session: int, club: int, number: int | None = None
) -> HttpResponse:
    """The version named, or else the last that the reader may see."""
    game = request.game
    own = get_object_or_404(game.clubs, number=club)
    readable = visible_orders(own, request.user).filter(season=season, session=session)
    versions = list(readable.select_related("sent_by").order_by("-number"))
    draft = own.drafts.filter(user=request.user, season=season, session=session).first()
    is_manager = own.manager_id == request.user.pk
    if not (is_manager or versions or draft):
        raise PermissionDenied(f"The orders of {own} are sealed.")
    version = next((each for each in versions if number in (None, each.number)), None)
    if number is not None and version is None:
        raise Http404
    is_played = (season, session) < game.open_session.key
    in_force = version == latest_orders(own, season, session)

    def as_sheet(orders: BaseOrders) -> str:
        return orders_sheet(own, season, session, orders, request.user)

    context = {
        "club": own,
        "season": season,
        "session": session,
        "is_manager": is_manager,
        "is_played": is_played,
        "version": version,
        "versions": versions,
        "in_force": in_force,
        "cautions": cautions_about(version) if version and in_force else [],
        "sheet": as_sheet(read_orders(game, version)) if version else "",
        "draft": draft,
        "unsent": as_sheet(read_form(game, draft.values)[0]) if draft and is_played else "",
        "owner": owner(request, own),
        "form_url": (
            reverse("desk:orders", args=[game.slug, season, session])
            if is_manager
            else reverse("desk:club_orders", args=[game.slug, season, session, own])
        ),
    }
    return request.render("desk/orders/receipt.html", context)
