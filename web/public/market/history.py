"""The market's public lists: deals, transfers and the transfer list."""

from django.db.models import QuerySet
from django.http import HttpResponse

from auctions.models import Offer
from auctions.state import load_season
from leagues.models import Game
from web.common.requests import GameRequest, game_page
from web.public.market.forms import TransferFilter


def public_deals(game: Game) -> QuerySet[Offer]:
    return game.offers.filter(status__in=Offer.PUBLIC).select_related("proposer", "partner")


@game_page
def deals(request: GameRequest) -> HttpResponse:
    page = request.page_of(public_deals(request.game), 25)
    return request.render("public/market/deals.html", {"page_obj": page})


@game_page
def transfers(request: GameRequest) -> HttpResponse:
    form = TransferFilter(request.game, request.http.GET)
    page = request.page_of(form.transfers(), 50)
    return request.render("public/market/transfers.html", {"form": form, "page_obj": page})


@game_page
def transfer_list(request: GameRequest) -> HttpResponse:
    game = request.game
    listings = list(game.listings.select_related("player", "club").order_by("-player__skill", "pk"))
    state = load_season(game, [listing.player for listing in listings])
    rows = [
        (listing, game.rulebook.market.why_not_tradable(state, player))
        for listing, player in zip(listings, state.free_players, strict=True)
    ]
    return request.render("public/market/transfer_list.html", {"rows": rows})
