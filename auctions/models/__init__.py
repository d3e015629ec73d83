from auctions.models.bids import Bids
from auctions.models.listings import Listing
from auctions.models.lots import Lot, Sale
from auctions.models.offers import Offer
from auctions.models.transfers import KINDS, Transfer

__all__ = ["KINDS", "Bids", "Listing", "Lot", "Offer", "Sale", "Transfer"]
