"""One MSWL match: its team sheets, their checks, the play and the report."""

from engine.mswl.match.areas import AREA_NAMES, AREAS, OUTFIELD, Area, Attacks, Totals
from engine.mswl.match.attacking import attacks
from engine.mswl.match.checks import DRAW_AREAS, check_match, check_side
from engine.mswl.match.forecast import odds
from engine.mswl.match.levels import area_totals, level, three_times_rule, uncut_totals
from engine.mswl.match.report import Appearance, PeriodReport, Report, SideReport
from engine.mswl.match.reporting import play_match
from engine.mswl.match.settings import MatchSettings
from engine.mswl.match.settings_checks import check_settings
from engine.mswl.match.sheet import Age, Levels, Match, MatchPlayer, Side
