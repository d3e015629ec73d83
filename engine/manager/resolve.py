"""Runs a session. Each kind of session is a list of the rulebook's steps, in order."""

from typing import assert_never

from engine.competitions.knockout import advance_own_cups
from engine.competitions.seasons import season_finishes
from engine.failures import for_each_club, working_on
from engine.inputs import Inputs
from engine.manager.clubs import Player
from engine.manager.market import rules as market
from engine.manager.market.auction import run_auction
from engine.manager.new_game import reshape_leagues
from engine.manager.season import own_cups
from engine.manager.season.aging import age_otf, age_players, keep_within_limits, rest_players
from engine.manager.season.awards import count_ballots, give_morale_bonuses, give_player_awards
from engine.manager.season.cups import advance_cups, draw_manager_cup
from engine.manager.season.divisions import finish_league, finish_play_offs, promote_and_relegate
from engine.manager.season.income import participation_rates
from engine.manager.season.referees import allocate_referees, referee_rolls
from engine.manager.season.standings import current_tables
from engine.manager.season.start import open_market, start_season
from engine.manager.season.statistics import record_statistics
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.computer.squad import release_surplus
from engine.manager.team.computer.valuation import ManagerValuation
from engine.manager.team.match_day import play_session
from engine.manager.team.orders import Orders
from engine.manager.team.preseason import close_preseason, new_season
from engine.market.bids import managers_bids
from engine.market.computer.bids import computer_bids
from engine.market.computer.dealing import Dealer
from engine.market.kept_bids import kept_bids
from engine.season.participation import pay_bonuses, take_back_bonuses

ManagerInputs = Inputs[Orders, Settings]


def resolve(game: Game, inputs: ManagerInputs, seed: str) -> Game:
    with game.in_run(inputs.undone) as played:
        _session(played, inputs, seed)
    return played


def _session(game: Game, inputs: ManagerInputs, seed: str) -> None:
    match game.session.kind:
        case "preseason":
            _preseason(game, inputs, seed)
        case "regular" | "play-off":
            _match_session(game, inputs, seed)
        case "awards":
            _awards(game, inputs, seed)
            _new_season_setup(game, inputs, seed)
        case "auction":
            raise ValueError("The Manager has no session that is only an auction.")
        case _:
            assert_never(game.session.kind)
    _dealer(game, inputs).advertise()


def _preseason(game: Game, inputs: ManagerInputs, seed: str) -> None:
    pay_bonuses(game, participation_rates(game.settings), inputs.participation)
    play_session(game, inputs, seed, referee_rolls(game, seed))
    close_preseason(game, inputs, seed)
    release_surplus(game, listed_only=inputs.trading is not None)
    take_back_bonuses(game, inputs.withdrawn)
    game.journal.tables += current_tables(game)
    _open_next_session(game, inputs, seed)


def _match_session(game: Game, inputs: ManagerInputs, seed: str) -> None:
    play_session(game, inputs, seed, referee_rolls(game, seed))
    record_statistics(game)
    finish_league(game)
    finish_play_offs(game)
    advance_cups(game)
    advance_own_cups(game, seed, own_cups.TOPIC)
    pay_bonuses(game, participation_rates(game.settings), inputs.participation)
    if game.lots:
        with working_on("the auction"):
            release_surplus(game, listed_only=inputs.trading is not None)
            computers = kept_bids(game, seed, computer_bids(ManagerValuation(game), seed))
            run_auction(game, managers_bids(game, inputs.bids) | computers, seed)
    take_back_bonuses(game, inputs.withdrawn)
    draw_manager_cup(game)
    allocate_referees(game, seed)
    game.journal.tables += current_tables(game)
    _open_next_session(game, inputs, seed)


def _awards(game: Game, inputs: ManagerInputs, seed: str) -> None:
    pay_bonuses(game, participation_rates(game.settings), inputs.participation)
    take_back_bonuses(game, inputs.withdrawn)
    give_player_awards(game, seed)
    count_ballots(game, inputs.votes, seed)
    give_morale_bonuses(game)


def _new_season_setup(game: Game, inputs: ManagerInputs, seed: str) -> None:
    finishes = season_finishes(game, own_cups)
    promote_and_relegate(game)
    rest_players(game)
    age_players(game)
    age_otf(game)
    game.settings = inputs.next_settings or game.settings
    reshape_leagues(game, seed)
    keep_within_limits(game)
    for_each_club(game, game.clubs.values(), new_season)
    start_season(game, game.season + 1, seed, finishes)


def _dealer(game: Game, inputs: ManagerInputs) -> Dealer[Game, Player, Settings]:
    return Dealer(game, market, ManagerValuation(game), inputs.trading, inputs.deals)


def _open_next_session(game: Game, inputs: ManagerInputs, seed: str) -> None:
    # People can't trade between the last open session's matches and the close, so nor can these.
    if game.session.number + 1 != game.plan.trades_close:
        _dealer(game, inputs).deal_among_computers()
    game.session = game.calendar[game.session.number + 1]
    open_market(game, seed)
