"""Forecasts of a season, from what is public. No run depends on them."""
