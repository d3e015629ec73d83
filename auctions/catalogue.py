"""An auction's lots as its pages show them."""

from collections.abc import Sequence

from auctions.models import Lot
from engine.clubs import BasePlayer
from engine.market import lots
from engine.market.lots import AnyLot, AnySale
from leagues.documents import from_data
from leagues.models import Game

RECENT_SALES = 300  # Older prices say little about today's market.


def read_lot(row: Lot) -> lots.Lot[BasePlayer]:
    """With only those parts of its player that both games have."""
    columns = {name: getattr(row, name) for name in ("number", "season", "session", "reserve")}
    return from_data(lots.Lot[BasePlayer], row.detail | columns)


def similar_sales(game: Game, on_sale: Sequence[AnyLot]) -> dict[int, list[AnySale]]:
    """For each lot, by number, the recent sales most like it."""
    sold = game.sales.exclude(winner=None).select_related("lot", "winner").defer("bids")
    past = [
        lots.Sale(lot=read_lot(sale.lot), winner=sale.winner.number, price=sale.price, bids=())
        for sale in sold.order_by("-pk")[:RECENT_SALES]
        if sale.winner
    ]
    return {lot.number: lots.similar(lot, past) for lot in on_sale}
