"""Finds the past sales that help a manager to judge the price of a lot."""

from collections.abc import Sequence

from auctions.state import read_lot
from engine.market import lots
from engine.market.lots import AnyLot, AnySale
from leagues.models import Game

RECENT_SALES = 300  # Older prices say little about today's market.


def similar_sales(game: Game, on_sale: Sequence[AnyLot]) -> dict[int, list[AnySale]]:
    """For each lot, by number, the recent sales most like it."""
    sold = game.sales.exclude(winner=None).select_related("lot", "winner").defer("bids")
    past = [
        lots.Sale(lot=read_lot(sale.lot), winner=sale.winner.number, price=sale.price, bids=())
        for sale in sold.order_by("-pk")[:RECENT_SALES]
        if sale.winner
    ]
    return {lot.number: lots.similar(lot, past) for lot in on_sale}
