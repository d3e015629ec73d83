"""A manager's bids, offers and sales."""
