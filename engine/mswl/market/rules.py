"""MSWL United's market, as `engine.market.rules.Market` describes it."""

from functools import partial

from engine.market.computer import answers
from engine.market.rules import ReleasePreview
from engine.market.trade_checks import why_not_partners
from engine.market.trades import Trade
from engine.mswl.market import sales
from engine.mswl.market.auction import check_bids, edit_lot, lot_ranges
from engine.mswl.market.sales import guide_value
from engine.mswl.market.trades import (
    CURRENCIES,
    block_hours,
    check_trade,
    make_trade,
    reverse_trade,
    why_closed,
    why_not_tradable,
    worth,
)
from engine.mswl.optional.team_auctions import update_lots
from engine.mswl.state import Game
from engine.mswl.team.computer.valuation import MswlValuation
from engine.problems import Problem

WINNERS_NAME_PLAYERS = False
LET_GO = "Sell to the non-league"


def answer_offer(game: Game, trade: Trade) -> answers.Answer:
    return answers.answer_offer(MswlValuation(game), trade, partial(check_trade, game))


def asking_prices(game: Game) -> dict[int, int]:
    return answers.asking_prices(MswlValuation(game))


def releases_open(game: Game) -> bool:
    return game.transfers_open


def parting(game: Game, club: int, player: int) -> ReleasePreview:
    seller = game.clubs[club]
    leaver = sales.for_sale(seller, player)
    price, reason = sales.value(leaver, game.settings), sales.why_no_sale(game, seller, leaver)
    return ReleasePreview(
        price=price,
        outcome=f"{leaver.name} will leave the game for good, and the club will get {price:,}k.",
        problems=(Problem("", reason),) if reason else (),
    )


def let_go(game: Game, club: int, player: int) -> None:
    seller = game.clubs[club]
    sales.sell(game, seller, sales.for_sale(seller, player))
