"""Every number in The Manager's rules. The defaults are the rulebook's, where it gives one."""

from dataclasses import dataclass

from engine.bases import BaseSettings
from engine.manager.market.settings import MarketSettings
from engine.manager.match import MatchSettings
from engine.manager.season.settings import SeasonSettings
from engine.manager.team.settings import TeamSettings
from engine.settings import group


@dataclass(frozen=True, kw_only=True)
class Settings(BaseSettings):
    match: MatchSettings = group(MatchSettings(), "Match")
    market: MarketSettings = group(MarketSettings(), "Market")
    season: SeasonSettings = group(SeasonSettings(), "Season")
    team: TeamSettings = group(TeamSettings(), "Team")
