"""Runs a session. Each kind of session is a list of the rulebook's steps (section 13)."""

from typing import assert_never

from engine.competitions.knockout import advance_own_cups
from engine.competitions.seasons import open_own_cups, season_finishes
from engine.failures import for_each_club, working_on
from engine.inputs import Inputs
from engine.market.bids import managers_bids
from engine.market.computer.bids import computer_bids
from engine.market.computer.dealing import Dealer
from engine.market.kept_bids import kept_bids
from engine.mswl.clubs import Player
from engine.mswl.market import rules as market
from engine.mswl.market.auction import run_auction
from engine.mswl.new_game import reshape_league
from engine.mswl.optional import steps as optional
from engine.mswl.season import (
    aging,
    awards,
    cups,
    divisions,
    income,
    new_rules,
    own_cups,
    play_offs,
)
from engine.mswl.season.calendar import COACH_OF_THE_SEASON, LAST_REGULAR, LAST_SESSION
from engine.mswl.season.income import participation_rates
from engine.mswl.season.start import build_calendar, open_session, publish_tables
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.coaching_step import coach_players
from engine.mswl.team.computer.entries import computer_entries
from engine.mswl.team.computer.squad import computer_roster_moves
from engine.mswl.team.computer.valuation import MswlValuation
from engine.mswl.team.match_day import gather_orders, play_matches
from engine.mswl.team.orders import Orders
from engine.season.participation import pay_bonuses, take_back_bonuses

_Inputs = Inputs[Orders, Settings]


def resolve(game: Game, inputs: _Inputs, seed: str) -> Game:
    with game.in_run(inputs.undone) as played:
        _session(played, inputs, seed)
    return played


def _session(game: Game, inputs: _Inputs, seed: str) -> None:
    match game.session.kind:
        case "regular":
            _regular_session(game, inputs, seed)
            _dealer(game, inputs).deal_among_computers()
        case "play-off":
            _play_off_session(game, inputs, seed)
            _close_season(game, inputs)
        case "auction":
            computer_roster_moves(game, listed_only=inputs.trading is not None)
            _auction(game, inputs, seed)
            _dealer(game, inputs).deal_among_computers()
        case "preseason" | "awards":
            raise ValueError(f"MSWL United has no {game.session.kind} session.")
        case _:
            assert_never(game.session.kind)
    if game.session.number == LAST_SESSION:
        _new_season(game, inputs, seed)
    else:
        open_session(game, game.session.number + 1, seed)
    _open_market(game, inputs)


def _open_market(game: Game, inputs: _Inputs) -> None:
    computer_entries(game)
    _dealer(game, inputs).advertise()


def _dealer(game: Game, inputs: _Inputs) -> Dealer[Game, Player, Settings]:
    return Dealer(game, market, MswlValuation(game), inputs.trading, inputs.deals)


def _regular_session(game: Game, inputs: _Inputs, seed: str) -> None:
    number, calendar = game.session.number, game.settings.calendar
    computer_roster_moves(game, inputs.orders, listed_only=inputs.trading is not None)
    orders = gather_orders(game, inputs, seed)
    game.transfers_open = number < calendar.transfer_deadline_session
    workload = play_matches(game, orders, seed)
    awards.crown_cup_winners(game)
    cups.order_replays(game)
    cups.make_draws(game, seed)
    advance_own_cups(game, seed, own_cups.TOPIC)
    publish_tables(game)
    for_each_club(game, game.league_clubs, income.pay_income)
    pay_bonuses(game, participation_rates(game.settings), inputs.participation)
    for club in game.league_clubs:
        with working_on(club.name):
            coach_players(game, club, orders[club.number], workload)
    _auction(game, inputs, seed)
    take_back_bonuses(game, inputs.withdrawn)
    if number == calendar.tax_session:
        for_each_club(game, game.league_clubs, income.collect_tax)
    if number == LAST_REGULAR:
        play_offs.schedule_play_offs(game)


def _auction(game: Game, inputs: _Inputs, seed: str) -> None:
    if game.lots:
        with working_on("the auction"):
            computers = kept_bids(game, seed, computer_bids(MswlValuation(game), seed))
            run_auction(game, managers_bids(game, inputs.bids) | computers, seed, inputs.deals)


def _play_off_session(game: Game, inputs: _Inputs, seed: str) -> None:
    play_matches(game, gather_orders(game, inputs, seed), seed)
    play_offs.settle_play_offs(game, seed)
    publish_tables(game)
    awards.coach_of_the_season(game, inputs.votes.get(COACH_OF_THE_SEASON.key, {}))


def _close_season(game: Game, inputs: _Inputs) -> None:
    for_each_club(game, game.league_clubs, aging.age_club)
    aging.clear_non_league_records(game)
    awards.award_prizes(game)
    divisions.promote_and_relegate(game)
    game.transfers_open = True
    new_rules.adopt_settings(game, inputs.next_settings)
    # The rulebook lists these steps earlier. They are for next season, so they come after its rules
    # are adopted.
    for_each_club(game, game.league_clubs, aging.award_gpps)
    for_each_club(game, game.clubs.values(), new_rules.fit_players_to_rules)
    for_each_club(game, game.league_clubs, new_rules.warn_of_a_large_squad)


def _new_season(game: Game, inputs: _Inputs, seed: str) -> None:
    gpps_awarded, finishes = game.settings.squad.gpps, season_finishes(game, own_cups)
    # The GM may have chosen new settings during the auctions.
    new_rules.adopt_settings(game, inputs.next_settings)
    aging.revise_gpps(game, gpps_awarded)
    reshape_league(game, seed)
    game.played_under = None
    for_each_club(game, game.clubs.values(), new_rules.fit_players_to_rules)
    for_each_club(game, game.clubs.values(), new_rules.fit_squad_to_rules)
    for person in game.everyone():
        person.forget_former_clubs()
    build_calendar(game, game.season + 1, seed)
    open_own_cups(game, own_cups, finishes, seed)
    for_each_club(game, game.league_clubs, optional.start_season)
    open_session(game, 1, seed)
