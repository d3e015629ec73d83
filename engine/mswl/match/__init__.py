"""One MSWL match: its team sheets, their checks, the play and the report."""

from engine.mswl.match.areas import AREA_NAMES, AREAS, OUTFIELD, Area, Attacks, Totals
from engine.mswl.match.report import Appearance, PeriodReport, Report, SideReport
from engine.mswl.match.settings import MatchSettings
from engine.mswl.match.sheet import Age, Decider, Levels, Match, MatchPlayer, Side

__all__ = [
    "AREAS",
    "AREA_NAMES",
    "OUTFIELD",
    "Age",
    "Appearance",
    "Area",
    "Attacks",
    "Decider",
    "Levels",
    "Match",
    "MatchPlayer",
    "MatchSettings",
    "PeriodReport",
    "Report",
    "Side",
    "SideReport",
    "Totals",
]
