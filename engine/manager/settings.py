"""Every number in The Manager's rules. The defaults are the rulebook's, where it gives one."""

from dataclasses import dataclass, field

from engine.bases import BaseSettings
from engine.manager.market.settings import MarketSettings
from engine.manager.match import MatchSettings
from engine.manager.season.settings import SeasonSettings
from engine.manager.team.settings import TeamSettings


@dataclass(frozen=True, kw_only=True)
class Settings(BaseSettings):
    match: MatchSettings = field(default_factory=MatchSettings)
    market: MarketSettings = field(default_factory=MarketSettings)
    season: SeasonSettings = field(default_factory=SeasonSettings)
    team: TeamSettings = field(default_factory=TeamSettings)
