"""The market's front page, and each auction's lots or results."""

from django.db.models import Count, Max, Sum
from django.http import Http404, HttpResponse

from auctions.bids import open_lots
from auctions.models import Lot
from auctions.state import load_season, read_lot
from auctions.window import trade_window, window_changes
from web.common.requests import GameRequest, game_page
from web.common.similar_sales import similar_sales
from web.public.market.history import public_deals


@game_page
def market(request: GameRequest) -> HttpResponse:
    game, state = request.game, load_season(request.game)
    past = (
        game.sales.values("lot__season", "lot__session")
        .annotate(lots=Count("pk"), sold=Count("winner"), spent=Sum("price"), top=Max("price"))
        .order_by("-lot__season", "-lot__session")
    )
    context = {
        "lots": [read_lot(row) for row in open_lots(game)],
        "window": trade_window(
            game, state, request.time_to_compare_with(window_changes(game, state))
        ),
        "deals": public_deals(game)[:5],
        "page_obj": request.page_of(past, 16),
    }
    return request.render("public/market/market.html", context)


@game_page
def auction(request: GameRequest, season: int, session: int) -> HttpResponse:
    game = request.game
    rows = list(game.lots.filter(season=season, session=session).select_related("sale__winner"))
    if not rows:
        raise Http404("That session has no auction.")
    held_in = game.sessions.get(season=season, number=session)
    context: dict[str, object] = {"held_in": held_in, "first_lot": rows[0]}
    if held_in.played_at:
        context["results"] = _results(request, rows)
        return request.render("public/market/results.html", context)
    lots = [read_lot(row) for row in rows]
    similar = similar_sales(game, lots)
    context["lots"] = [(lot, similar[lot.number]) for lot in lots]
    return request.render("public/market/auction.html", context)


def _results(request: GameRequest, rows: list[Lot]) -> list[dict[str, object]]:
    clubs = {club.number: club for club in request.game.clubs.all()}
    lots = [read_lot(row) for row in rows]
    # The winner may have given him another name than the one in the catalogue.
    numbers = [lot.player.number for lot in lots if lot.player]
    players = {player.number: player for player in request.game.players.filter(number__in=numbers)}
    own = request.own_club.number if request.own_club else None
    results = []
    for row, lot in zip(rows, lots, strict=True):
        bids = [
            bid | {"club": clubs[bid["club"]], "own": bid["club"] == own} for bid in row.sale.bids
        ]
        results.append(
            {
                "lot": lot,
                "player": players[lot.player.number] if lot.player else None,
                "sale": row.sale,
                "bids": bids,
                "own": next((bid for bid in bids if bid["own"]), None),
            }
        )
    return results
