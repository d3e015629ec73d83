"""Trades of players, backroom boys and cash."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from typing import assert_never

from engine.clubs import Currency
from engine.market import trade_checks, trades
from engine.market.limits import check_squad_size
from engine.market.trades import Deal, Share, Trade, Worth
from engine.mswl.clubs import Player
from engine.mswl.market.sales import TRANSFER_DEADLINE, guide_value
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.problems import Problem, Refused, refuse_errors
from engine.season.calendar import ScheduledSession

CURRENCIES: tuple[Currency, ...] = ("k",)


def block_hours(settings: Settings, session: ScheduledSession) -> int:
    match session.kind:
        case "regular":
            return settings.market.trade_block_hours
        case "preseason" | "play-off" | "awards" | "auction":
            return 0
        case _:
            assert_never(session.kind)


def why_closed(game: Game, time_left: timedelta | None) -> str | None:
    if not game.transfers_open:
        return TRANSFER_DEADLINE
    return trade_checks.why_paused(block_hours(game.settings, game.session), time_left)


def why_not_tradable(game: Game, player: Player) -> str | None:
    if player.is_stand_in:
        return f"{player.name} only makes up the numbers for the Youth Cup, and can't be traded."
    return None


def check_trade(game: Game, trade: Trade) -> list[Problem]:
    if reason := why_closed(game, None):
        return [Problem("", reason)]
    return trade_checks.check_shares(game, trade, CURRENCIES) or [
        *trade_checks.check_terms(game, trade, partial(why_not_tradable, game)),
        *_squad_sizes(game, trade),
    ]


def _squad_sizes(game: Game, trade: Trade) -> Iterator[Problem]:
    squad = game.settings.squad
    for side, gives, gets in trade.sides():
        club, change = game.clubs[gives.club], len(gets.players) - len(gives.players)
        if reason := check_squad_size(club, change, squad.fewest_players, squad.most_players):
            yield Problem(f"{side}.players", reason)


def worth(game: Game, trade: Trade) -> Worth:
    def of(share: Share) -> int:
        return share.cash + sum(guide_value(game, each) for each in trades.people(game, share))

    return trades.net_worth(trade, of)


def make_trade(game: Game, trade: Trade, time_left: timedelta | None) -> Deal:
    if reason := why_closed(game, time_left):
        raise Refused(reason)
    refuse_errors(check_trade(game, trade))
    return trades.make(game, trade, worth(game, trade))


def reverse_trade(game: Game, deal: Deal) -> None:
    back = deal.reversal
    refuse_errors(trade_checks.check_shares(game, back, CURRENCIES) or _squad_sizes(game, back))
    trades.reverse(game, deal)
