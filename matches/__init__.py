"""Fixtures, orders, match reports, standings and statistics."""
