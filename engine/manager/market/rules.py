"""The Manager's market, as `engine.market.rules.Market` describes it."""

from functools import partial

from engine.manager.clubs import Player
from engine.manager.market import non_league
from engine.manager.market.auction import check_bids, edit_lot, lot_ranges
from engine.manager.market.roster import check_roster
from engine.manager.market.trades import (
    CURRENCIES,
    block_hours,
    check_trade,
    make_trade,
    reverse_trade,
    why_closed,
    why_not_partners,
    why_not_tradable,
    worth,
)
from engine.manager.state import Game
from engine.manager.team.computer.valuation import ManagerValuation
from engine.market.computer import answers
from engine.market.limits import own_player
from engine.market.rules import ReleasePreview
from engine.market.trades import Trade

WINNERS_NAME_PLAYERS = True
LET_GO = "Release"


def guide_value(game: Game, player: Player) -> int | None:
    """The rules put a price only on a player in the non-league."""
    if player.released_by is None:
        return None
    return game.settings.market.non_league_price * player.skill


def update_lots(game: Game) -> None:
    """No club can put a player up for auction in this game."""


def answer_offer(game: Game, trade: Trade) -> answers.Answer:
    return answers.answer_offer(ManagerValuation(game), trade, partial(check_trade, game))


def asking_prices(game: Game) -> dict[int, int]:
    return answers.asking_prices(ManagerValuation(game))


def releases_open(game: Game) -> bool:
    return True


def parting(game: Game, club: int, player: int) -> ReleasePreview:
    owner = game.clubs[club]
    leaver = own_player(owner, player)
    return ReleasePreview(
        price=0,
        outcome=f"{leaver.name} will join the non-league for no fee, and can't be signed back.",
        problems=tuple(check_roster(game, "", owner, [leaver], [])),
    )


def let_go(game: Game, club: int, player: int) -> None:
    owner = game.clubs[club]
    non_league.release(game, owner, own_player(owner, player))
