"""Auctions, trades and non-league sales in MSWL United."""
