"""Auctions, transfers, trades and the transfer list."""

from dataclasses import asdict
from typing import Any

from django.db.models import F
from django_filters import rest_framework as filters
from rest_framework import serializers

from auctions.models import Listing, Lot, Offer, Sale, Transfer
from auctions.state import read_lot
from web.api.base import GameList, Number, number_of

COMPUTER = "The computer manager who dealt for the club. Empty if it was a person."


class SaleSerializer(serializers.ModelSerializer[Sale]):
    winner = number_of("winner", optional=True)

    class Meta:
        model = Sale
        fields = ("winner", "price", "bids")


class LotSerializer(serializers.ModelSerializer[Lot]):
    player = serializers.SerializerMethodField(help_text="Null in a lot of CPs.")
    cps = serializers.SerializerMethodField()
    remark = serializers.SerializerMethodField(help_text="Such as a special player's ability.")
    seller = serializers.SerializerMethodField(help_text="Null unless a club put the player up.")
    sale = SaleSerializer(allow_null=True, help_text="Null until its auction has run.")

    class Meta:
        model = Lot
        fields = (
            "number",
            "season",
            "session",
            "reserve",
            "player",
            "cps",
            "remark",
            "seller",
            "sale",
        )

    def get_cps(self, lot: Lot) -> int:
        return read_lot(lot).cps

    def get_seller(self, lot: Lot) -> int | None:
        return read_lot(lot).seller

    def get_remark(self, lot: Lot) -> str:
        return read_lot(lot).remark

    def get_player(self, lot: Lot) -> dict[str, Any] | None:
        """As much of him as the catalogue shows."""
        player = read_lot(lot).player
        return asdict(player) if player else None


class Lots(GameList[Lot]):
    """Auction lots, with the winner and every bid once the auction has run."""

    class Filters(filters.FilterSet):
        season = Number()
        session = Number()
        open = filters.BooleanFilter("sale", lookup_expr="isnull")
        winner = Number("sale__winner__number")

    queryset = Lot.objects.select_related("sale__winner")
    serializer_class = LotSerializer


class TransferSerializer(serializers.ModelSerializer[Transfer]):
    player = number_of("player")
    seller = number_of("seller", optional=True)
    buyer = number_of("buyer", optional=True)

    class Meta:
        model = Transfer
        fields = ("season", "session", "kind", "player", "seller", "buyer", "price", "trade")


class Transfers(GameList[Transfer]):
    """Players joining and leaving clubs. A null seller or buyer is outside the league."""

    class Filters(filters.FilterSet):
        season = Number()
        kind = filters.CharFilter()
        club = Number("seller__number", "buyer__number")
        player = Number("player__number")

    queryset = Transfer.objects.select_related("player", "seller", "buyer")
    serializer_class = TransferSerializer


class TradeSerializer(serializers.ModelSerializer[Offer]):
    proposer = number_of("proposer")
    partner = number_of("partner")
    status = serializers.CharField()
    proposer_computer = serializers.CharField(help_text=COMPUTER)
    partner_computer = serializers.CharField(help_text=COMPUTER)

    class Meta:
        model = Offer
        fields = (
            *("number", "season", "session", "status", "changed_at", "proposer", "partner"),
            *("proposer_gives", "partner_gives", "terms", "proposer_computer", "partner_computer"),
        )


class Trades(GameList[Offer]):
    """Trades made, and those vetoed or taken back. Offers are private."""

    class Filters(filters.FilterSet):
        season = Number()
        club = Number("proposer__number", "partner__number")

    queryset = Offer.objects.filter(status__in=Offer.PUBLIC).select_related("proposer", "partner")
    serializer_class = TradeSerializer


class ListingSerializer(serializers.ModelSerializer[Listing]):
    club = number_of("club")
    player = number_of("player")

    class Meta:
        model = Listing
        fields = ("club", "player", "asking", "note")


class TransferList(GameList[Listing]):
    """Players whom their clubs have advertised. A computer club takes its asking price."""

    class Filters(filters.FilterSet):
        club = Number("club__number")

    queryset = (
        Listing.objects.filter(player__club=F("club"))
        .select_related("club", "player")
        .order_by("pk")
    )
    serializer_class = ListingSerializer
