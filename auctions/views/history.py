"""The market's public lists: deals, transfers, the transfer list and the non-league."""

from django import forms
from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse

from auctions.models import Offer
from auctions.state import load_season
from clubs.pages import Visit, game_page
from leagues.models import Game
from players.models import Player

KINDS = {
    "auction": "Auction",
    "trade": "Trade",
    "sale": "Non-league sale",
    "release": "Release",
    "signing": "Non-league signing",
    "youth": "Youth",
    "draft": "Draft",
}


def public_deals(game: Game) -> QuerySet[Offer]:
    return game.offers.filter(status__in=Offer.PUBLIC).select_related("proposer", "partner")


@game_page
def deals(visit: Visit) -> HttpResponse:
    page = visit.page_of(public_deals(visit.game), 25)
    return visit.render("auctions/deals.html", {"page_obj": page})


class TransferFilter(forms.Form):
    club = forms.TypedChoiceField(coerce=int, required=False)
    season = forms.TypedChoiceField(coerce=int, required=False)
    kind = forms.ChoiceField(required=False)

    def offer(self, game: Game) -> None:
        used = set(game.transfers.order_by().values_list("kind", flat=True).distinct())
        for name, choices in {
            "club": game.clubs.order_by("name").values_list("number", "name"),
            "season": game.seasons.order_by("-number").values_list("number", "number"),
            "kind": [each for each in KINDS.items() if each[0] in used],
        }.items():
            self.fields[name].choices = [("", "All"), *choices]  # type: ignore[attr-defined]


@game_page
def transfers(visit: Visit) -> HttpResponse:
    game = visit.game
    form = TransferFilter(visit.request.GET)
    form.offer(game)
    form.full_clean()
    chosen = {name: value for name, value in form.cleaned_data.items() if value}
    found = game.transfers.select_related("player", "seller", "buyer").order_by("-pk")
    if club := chosen.pop("club", None):
        found = found.filter(Q(seller__number=club) | Q(buyer__number=club))
    page = visit.page_of(found.filter(**chosen), 50)
    rows = [(transfer, KINDS[transfer.kind]) for transfer in page]
    return visit.render("auctions/transfers.html", {"form": form, "page_obj": page, "rows": rows})


@game_page
def transfer_list(visit: Visit) -> HttpResponse:
    game = visit.game
    listings = list(game.listings.select_related("player", "club").order_by("-player__skill", "pk"))
    state = load_season(game, [listing.player for listing in listings])
    rows = [
        (listing, game.rulebook.market.why_not_tradable(state, player))
        for listing, player in zip(listings, state.free_players, strict=True)
    ]
    return visit.render("auctions/transfer_list.html", {"rows": rows})


@game_page
def non_league(visit: Visit) -> HttpResponse:
    game = visit.game
    if not game.rulebook.market.HAS_POOL:
        raise Http404("In this game, a player who goes to the non-league is gone for good.")
    state = load_season(game, game.players.filter(status=Player.Status.FREE).order_by("-skill"))
    clubs = {club.number: club for club in game.clubs.all()}
    rows = [
        (player, clubs.get(player.released_by), game.rulebook.market.guide_value(state, player))
        for player in state.free_players
    ]
    return visit.render("auctions/manager/non_league.html", {"rows": rows})
