"""Every number in MSWL United's rules. The defaults are the rulebook's."""

from dataclasses import dataclass, field

from engine.mswl.market.settings import MarketSettings
from engine.mswl.match import MatchSettings


@dataclass(frozen=True, kw_only=True)
class SquadSettings:
    fewest_players: int = 18
    most_players: int = 30


@dataclass(frozen=True, kw_only=True)
class Settings:
    match: MatchSettings = field(default_factory=MatchSettings)
    market: MarketSettings = field(default_factory=MarketSettings)
    squad: SquadSettings = field(default_factory=SquadSettings)
