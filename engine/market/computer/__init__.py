"""The computer manager in the market. It sees only what is public.

The numbers in this package are estimates of good play. They are not rules.
"""
