"""MSWL United's implementation of `engine.rulebook.Rulebook`."""

from engine.mswl import corrections, scouting
from engine.mswl.audit import audit
from engine.mswl.clubs import Club, Player, age_label
from engine.mswl.market import rules as market
from engine.mswl.match import AREAS, Match, Report, check_match, odds, play_match
from engine.mswl.match.inputs import roll_match
from engine.mswl.moving_in import move_in, read_player
from engine.mswl.new_game import FULL_SIZE, SIZE_LIMITS, new_game
from engine.mswl.own_rules import change_rules
from engine.mswl.resolve import resolve
from engine.mswl.season import consequences, forecasting, own_cups
from engine.mswl.season.awards import ballot_prize
from engine.mswl.season.calendar import MAX_MATCHES
from engine.mswl.season.income import outlook, participation_rates
from engine.mswl.season.undrawn import undrawn_competitions
from engine.mswl.settings import Settings
from engine.mswl.settings_checks import check_settings
from engine.mswl.sheet_rows import sheet_rows
from engine.mswl.state import Game
from engine.mswl.team import order_words, starting, team_sheet
from engine.mswl.team.absences import absence_rule
from engine.mswl.team.checks import check_orders
from engine.mswl.team.kept_lineups import recover_lineups
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.suggestions import suggest_orders
from engine.mswl.team.venue import lineup_for_venue

TITLE = "MSWL United"
ODDS_RUNS = 4000
POSITIONS = AREAS
# The rules award none, but a league that moved in may have some in its history.
WOODEN_SPOONS = frozenset({"Wooden Spoon"})


def match_points(settings: Settings) -> tuple[int, int]:
    return settings.competitions.win_points, settings.competitions.draw_points
