"""The market: lots, bids, trades, sales and signings."""
