"""The Manager's implementation of `engine.rulebook.Rulebook`."""

from engine.inputs import Size
from engine.manager import corrections, scouting
from engine.manager.audit import audit
from engine.manager.clubs import Club, Player
from engine.manager.market import rules as market
from engine.manager.match import Match, Report, check_match, odds, play_match
from engine.manager.match.inputs import roll_match
from engine.manager.match.terms import ROSTER_POSITIONS
from engine.manager.moving_in import move_in, read_player
from engine.manager.new_game import new_game
from engine.manager.outlook import outlook
from engine.manager.own_rules import change_rules
from engine.manager.resolve import resolve
from engine.manager.season import consequences, forecasting, own_cups
from engine.manager.season.awards import ballot_prize
from engine.manager.season.calendar import MAX_MATCHES
from engine.manager.season.divisions import WOODEN_SPOON
from engine.manager.season.income import participation_rates
from engine.manager.season.leagues import SIZE_LIMITS
from engine.manager.season.undrawn import undrawn_competitions
from engine.manager.settings import Settings
from engine.manager.settings_checks import check_settings
from engine.manager.sheet_rows import sheet_rows
from engine.manager.state import Game
from engine.manager.team import order_words, starting, team_sheet
from engine.manager.team.absences import absence_rule
from engine.manager.team.checks import check_orders
from engine.manager.team.kept_lineups import recover_lineups
from engine.manager.team.orders import Lineup, Orders
from engine.manager.team.suggestions import suggest_orders
from engine.manager.team.venue import lineup_for_venue

TITLE = "The Manager"
FULL_SIZE = Size(leagues=1, divisions=3, clubs=12)
ODDS_RUNS = 2000
POSITIONS = ROSTER_POSITIONS
WOODEN_SPOONS = frozenset({WOODEN_SPOON})


def age_label(age: int) -> str:
    return str(age)


def match_points(settings: Settings) -> tuple[int, int]:
    return settings.season.win_points, settings.season.draw_points
