from auctions.models.lots import Lot, Sale
from auctions.models.transfers import Transfer

__all__ = ["Lot", "Sale", "Transfer"]
