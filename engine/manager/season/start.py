"""Builds a season from the clubs in each division, and opens its preseason."""

from engine.competitions.names import apply_given_names
from engine.competitions.records import Finishes
from engine.competitions.seasons import open_own_cups
from engine.manager.market.auction import open_auction
from engine.manager.season import own_cups
from engine.manager.season.calendar import plan_season, sessions
from engine.manager.season.cups import draw_league_cups, open_cups
from engine.manager.season.divisions import add_play_offs, schedule_divisions
from engine.manager.season.friendlies import open_friendlies
from engine.manager.season.income import add_free_cps, pay_tv_money
from engine.manager.season.leagues import check_leagues, pyramids
from engine.manager.season.referees import allocate_referees, renew_referees
from engine.manager.season.standings import current_tables
from engine.manager.state import Game
from engine.problems import refuse_errors


def start_season(game: Game, season: int, seed: str, finishes: Finishes | None = None) -> None:
    """Replace the last season, if any, with this one, and open its preseason.

    `finishes` are the last season's. They give places in the GM's own cups.
    """
    game.tell("Season", f"Preseason is open for season {season}.")
    lay_out_season(game, season, seed)
    draw_league_cups(game)
    open_own_cups(game, own_cups, finishes or {}, seed)
    renew_referees(game, seed)
    allocate_referees(game, seed)
    add_free_cps(game, game.clubs.values())
    pay_tv_money(game, game.clubs.values())
    game.journal.tables += current_tables(game)


def lay_out_season(game: Game, season: int, seed: str) -> None:
    """Make the calendar, the competitions and the league's fixtures. No cup is drawn yet."""
    refuse_errors(check_leagues(game.clubs.values()))
    leagues = pyramids(game.clubs.values())
    game.plan = plan_season(leagues, game.settings.season)
    game.calendar = sessions(season, game.plan)
    game.session = game.calendar[0]
    game.transfers_open = True
    game.competitions, game.fixtures, game.records, game.group_dps = [], [], {}, {}
    game.still_in, game.unrated_matches = {}, {}
    drawn = game.rolls.draw(seed, "lots", name="The lots that part level clubs", hat=game.clubs)
    game.drawn_lots = {club: lot for lot, club in enumerate(drawn)}

    schedule_divisions(game, leagues, seed)
    add_play_offs(game, leagues)
    open_cups(game, leagues)
    open_friendlies(game)
    apply_given_names(game)


def open_market(game: Game, seed: str) -> None:
    """Open or close trading for the open session, and put up its lots if it has an auction."""
    number, plan = game.session.number, game.plan
    game.transfers_open = not plan.trades_close <= number <= plan.final
    if number + 1 == plan.trades_close:
        game.tell("Market", f"Trading closes with session {number}, until the cup final is over.")
    elif number == plan.final + 1:
        game.tell("Market", "The season's matches are over, and trading is open again.")
    if number in plan.auctions:
        market = game.settings.market
        rules = market.lot_positions, market.lot_skills, market.cp_lots, market.lot_cps
        inputs = {"the rules for lots": (len(game.clubs) // market.clubs_for_each_lot, *rules)}
        dice = game.rolls.dice(seed, "lots for sale", name="The new lots", inputs=inputs)
        open_auction(game, dice)
        game.tell("Market", f"An auction of {len(game.lots)} lots follows session {number}.")
