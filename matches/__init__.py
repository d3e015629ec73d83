"""Fixtures, orders and their forms, reports, standings and statistics."""
