"""The market's public lists: deals, transfers and the transfer list."""

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpResponse, QueryDict

from auctions.models import KINDS, Offer, Transfer
from auctions.state import load_season
from auctions.window import barred_partners
from leagues.models import Game
from web.common.requests import GameRequest, game_page


class TransferFilter(forms.Form):
    def __init__(self, game: Game, data: QueryDict) -> None:
        super().__init__(data)
        self.game = game
        used = set(game.transfers.order_by().values_list("kind", flat=True).distinct())
        for name, choices in {
            "club": game.clubs.order_by("name").values_list("number", "name"),
            "season": game.seasons.order_by("-number").values_list("number", "number"),
            "kind": [each for each in KINDS.items() if each[0] in used],
        }.items():
            self.fields[name] = forms.ChoiceField(required=False, choices=[("", "All"), *choices])

    def transfers(self) -> QuerySet[Transfer]:
        """The matching transfers, latest first. An invalid choice is ignored."""
        self.full_clean()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        found = self.game.transfers.select_related("player", "seller", "buyer").order_by("-pk")
        if club := chosen.pop("club", None):
            found = found.filter(Q(seller__number=club) | Q(buyer__number=club))
        return found.filter(**chosen)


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
    own, why_not_tradable = request.own_club, game.rulebook.market.why_not_tradable
    sellers = {listing.club for listing in listings if listing.club != own}
    barred = barred_partners(game, state, own, sellers) if own else {}
    rows = [
        (listing, why_not_tradable(state, player) or barred.get(listing.club.number))
        for listing, player in zip(listings, state.free_players, strict=True)
    ]
    return request.render("public/market/transfer_list.html", {"rows": rows})
