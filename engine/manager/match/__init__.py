"""A match in The Manager, from team sheets to report. Start with play.py, which plays it."""

from engine.manager.match.balance import breaches
from engine.manager.match.checks import check_match, check_settings, check_side
from engine.manager.match.conditions import parse_when
from engine.manager.match.forecast import odds
from engine.manager.match.levels import base_level
from engine.manager.match.preview import Figures, figures_by_tactic
from engine.manager.match.report import Appearance, Kickoff, Report, SideReport
from engine.manager.match.reporting import play_match
from engine.manager.match.rivals import match_morale
from engine.manager.match.sentences import read_back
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
