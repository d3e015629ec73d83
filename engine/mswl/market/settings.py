"""The numbers of the market."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class MarketSettings:
    trade_block_hours: int = 48
