"""Auctions, trades, releases and non-league signings in The Manager."""
