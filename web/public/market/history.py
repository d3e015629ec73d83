"""The market's public lists: deals, transfers, the transfer list and the non-league."""

from django.db.models import QuerySet
from django.http import Http404, HttpResponse

from auctions.models import Offer
from auctions.state import load_season
from leagues.models import Game
from players.models import Player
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


@game_page
def non_league(request: GameRequest) -> HttpResponse:
    game = request.game
    if not game.rulebook.market.HAS_POOL:
        raise Http404("In this game, a player who goes to the non-league is gone for good.")
    state = load_season(game, game.players.filter(status=Player.Status.FREE).order_by("-skill"))
    clubs = {club.number: club for club in game.clubs.all()}
    rows = [
        (player, clubs.get(player.released_by), game.rulebook.market.guide_value(state, player))
        for player in state.free_players
    ]
    return request.render("manager/non_league.html", {"rows": rows})
