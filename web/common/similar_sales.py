"""Finds the past sales that help a manager to judge the price of a lot."""

from collections.abc import Sequence

from auctions.state import read_sales
from engine.market import lots
from engine.market.lots import AnyLot, AnySale
from leagues.models import Game

RECENT_SALES = 300  # Older prices say little about today's market.


def similar_sales(game: Game, on_sale: Sequence[AnyLot]) -> dict[int, list[AnySale]]:
    """For each lot, by number, the recent sales most like it."""
    past = read_sales(game.sales.order_by("-pk"), RECENT_SALES)
    return {lot.number: lots.similar(lot, past) for lot in on_sale}
