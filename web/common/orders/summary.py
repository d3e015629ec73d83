"""Moved to matches.order_summary."""

from matches.order_summary import summarise

__all__ = ["summarise"]
