"""A Manager match, from team sheets to report."""

from engine.manager.match.report import Appearance, Kickoff, Report, SideReport
from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import (
    Comment,
    Match,
    MatchPlayer,
    PlayerConditional,
    Referee,
    Side,
    TeamConditional,
)

__all__ = [
    "Appearance",
    "Comment",
    "Kickoff",
    "Match",
    "MatchPlayer",
    "MatchSettings",
    "PlayerConditional",
    "Referee",
    "Report",
    "Side",
    "SideReport",
    "TeamConditional",
]
