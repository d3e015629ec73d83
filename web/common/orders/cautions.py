"""Moved to matches.order_summary."""

from matches.order_summary import cautions_about, undrawn_warning

__all__ = ["cautions_about", "undrawn_warning"]
