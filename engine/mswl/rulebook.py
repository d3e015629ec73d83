"""MSWL United as shared code sees it, and the order of a session (section 13)."""

from engine.auction import managers_bids
from engine.inputs import Inputs
from engine.mswl import close_season, corrections, money, prizes
from engine.mswl.audit import audit
from engine.mswl.competitions import cups, league, play_offs
from engine.mswl.computer.market import computer_bids, computer_roster_moves
from engine.mswl.founding import FULL_SIZE, SIZE_LIMITS, new_game, reshape_league
from engine.mswl.market import rules as market
from engine.mswl.market.auction import run_auction
from engine.mswl.match import Match, Report, check_match, odds, play_match
from engine.mswl.matchday import coach_players, gather_orders, play_matches
from engine.mswl.money import outlook, participation_rates
from engine.mswl.moving_in import move_in
from engine.mswl.nmr import absence_rule
from engine.mswl.orders import Orders
from engine.mswl.season import build_calendar, open_session, publish_tables
from engine.mswl.selection.automatic import suggest_orders
from engine.mswl.selection.checks import check_orders
from engine.mswl.selection.scouting import ODDS_RUNS, trial_match
from engine.mswl.settings import Settings
from engine.mswl.settings_checks import FIXED_SETTINGS, check_settings, setting_range
from engine.mswl.state import Game, age_label
from engine.mswl.timetable import COACH_OF_THE_SEASON, LAST_REGULAR, LAST_SESSION
from engine.mswl.youth import make_up_the_squad
from engine.participation import pay_bonuses, take_back_bonuses

__all__ = [
    "FIXED_SETTINGS",
    "FULL_SIZE",
    "ODDS_RUNS",
    "SIZE_LIMITS",
    "TITLE",
    "Game",
    "Match",
    "Orders",
    "Report",
    "Settings",
    "absence_rule",
    "age_label",
    "audit",
    "check_match",
    "check_orders",
    "check_settings",
    "corrections",
    "market",
    "move_in",
    "new_game",
    "odds",
    "outlook",
    "participation_rates",
    "play_match",
    "resolve",
    "setting_range",
    "suggest_orders",
    "trial_match",
]

TITLE = "MSWL United"

_Inputs = Inputs[Orders, Settings]


def resolve(game: Game, inputs: _Inputs, seed: str) -> Game:
    game = game.copy()
    if game.session.kind == "regular":
        _regular_session(game, inputs, seed)
    elif game.session.kind == "play-off":
        _play_off_session(game, inputs, seed)
        _close_season(game, inputs)
    else:
        computer_roster_moves(game)
        _auction(game, inputs, seed)
    if game.session.number == LAST_SESSION:
        _new_season(game, inputs, seed)
    else:
        open_session(game, game.session.number + 1, seed)
    return game


def _regular_session(game: Game, inputs: _Inputs, seed: str) -> None:
    number, calendar = game.session.number, game.settings.calendar
    computer_roster_moves(game)
    orders = gather_orders(game, inputs, seed)
    game.transfers_open = number < calendar.transfer_deadline_session
    workload = play_matches(game, orders, seed)
    prizes.crown_cup_winners(game)
    cups.order_replays(game)
    cups.make_draws(game, seed)
    publish_tables(game)
    for club in game.league_clubs:
        money.pay_income(game, club)
    pay_bonuses(game, participation_rates(game.settings), inputs.participation)
    for club in game.league_clubs:
        coach_players(game, club, orders[club.number], workload)
    _auction(game, inputs, seed)
    take_back_bonuses(game, inputs.withdrawn)
    if number == calendar.tax_session:
        for club in game.league_clubs:
            money.collect_tax(game, club)
    if number == LAST_REGULAR:
        play_offs.schedule_play_offs(game)


def _auction(game: Game, inputs: _Inputs, seed: str) -> None:
    if game.lots:
        run_auction(game, managers_bids(game, inputs.bids) | computer_bids(game, seed), seed)


def _play_off_session(game: Game, inputs: _Inputs, seed: str) -> None:
    play_matches(game, gather_orders(game, inputs, seed), seed)
    play_offs.settle_play_offs(game, seed)
    publish_tables(game)
    prizes.coach_of_the_season(game, inputs.votes.get(COACH_OF_THE_SEASON.key, {}))


def _close_season(game: Game, inputs: _Inputs) -> None:
    for club in game.league_clubs:
        close_season.age_club(game, club)
        close_season.award_gpps(game, club)
    prizes.award_prizes(game)
    league.promote_and_relegate(game)
    game.transfers_open = True
    for club in game.league_clubs:
        for player in club.players:
            game.reset_fitness(player)
    if inputs.next_settings and inputs.next_settings != game.settings:
        game.played_under = game.settings
        close_season.adopt_settings(game, inputs.next_settings)


def _new_season(game: Game, inputs: _Inputs, seed: str) -> None:
    reshape_league(game, seed)
    # Again, for rules chosen during the auctions and for the players of new clubs.
    close_season.adopt_settings(game, inputs.next_settings or game.settings)
    game.played_under = None
    for club in game.league_clubs:
        make_up_the_squad(game, club)
    for person in game.everyone():
        person.forget_former_clubs()
    build_calendar(game, game.season + 1, seed)
    open_session(game, 1, seed)
