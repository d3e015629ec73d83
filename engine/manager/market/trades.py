"""Trades of players, cash and CPs."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import assert_never

from engine.clubs import Currency
from engine.manager.clubs import Player
from engine.manager.market.roster import check_roster, vacate_captaincy
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.computer.valuation import ManagerValuation
from engine.market import trade_checks, trades
from engine.market.trades import Deal, Share, Trade, Worth
from engine.problems import Problem, Refused, refuse_errors
from engine.season.calendar import ScheduledSession

CURRENCIES: tuple[Currency, ...] = ("k", "CP")


def block_hours(settings: Settings, session: ScheduledSession) -> int:
    match session.kind:
        case "preseason":
            return settings.market.preseason_block_hours
        case "regular" | "play-off":
            return settings.market.trade_block_hours
        case "awards" | "auction":
            return 0
        case _:
            assert_never(session.kind)


def why_closed(game: Game, time_left: timedelta | None) -> str | None:
    if not game.transfers_open:
        return "The trade deadline has passed. Trading reopens after the cup final."
    return trade_checks.why_paused(block_hours(game.settings, game.session), time_left)


def why_not_partners(game: Game, club: int, other: int) -> str | None:
    if reason := trade_checks.why_not_partners(game, club, other):
        return reason
    first, second = game.clubs[club], game.clubs[other]
    for one, rival in ((first, second), (second, first)):
        if rival.number in one.rivals:
            return f"{one.name} has declared {rival.name} a rival, and rivals may not trade."
    return None


def why_not_tradable(game: Game, player: Player) -> str | None:
    if not player.embargo:
        return None
    matches = "1 more match" if player.embargo == 1 else f"{player.embargo} more matches"
    return f"{player.name} is under a trade embargo until he has appeared in {matches}."


def check_trade(game: Game, trade: Trade) -> list[Problem]:
    if reason := why_closed(game, None) or why_not_partners(game, *trade.clubs):
        return [Problem("", reason)]
    return trade_checks.check_shares(game, trade, CURRENCIES) or [
        *trade_checks.robin_hood(game, trade),
        *trade_checks.check_terms(game, trade, partial(why_not_tradable, game)),
        *_rosters(game, trade),
    ]


def _rosters(game: Game, trade: Trade) -> Iterator[Problem]:
    for side, gives, gets in trade.sides():
        leaving, joining = trades.people(game, gives), trades.people(game, gets)
        yield from check_roster(game, f"{side}.players", game.clubs[gives.club], leaving, joining)


def worth(game: Game, trade: Trade) -> Worth:
    """A player counts at his going rate, since the rules give him no value while he has a club."""
    valuation, per_level = ManagerValuation(game), game.settings.market.lopsided_level_value

    def of(share: Share) -> int:
        players = trades.people(game, share)
        values = (max(valuation.going_rate(each), each.skill * per_level) for each in players)
        return share.cash + share.cps * game.settings.team.cp_price + sum(values)

    return trades.net_worth(trade, of)


def make_trade(game: Game, trade: Trade, time_left: timedelta | None) -> Deal:
    if reason := why_closed(game, time_left):
        raise Refused(reason)
    refuse_errors(check_trade(game, trade))
    deal = trades.make(game, trade, worth(game, trade))
    captains = []
    for share in deal.arrived:
        for player in trades.people(game, share):
            player.embargo = game.settings.market.trade_embargo
        if (captain := vacate_captaincy(game, game.clubs[share.club])) is not None:
            captains.append(captain)
    return replace(deal, captains=tuple(captains))


def reverse_trade(game: Game, deal: Deal) -> None:
    back = deal.reversal
    refuse_errors(trade_checks.check_shares(game, back, CURRENCIES) or _rosters(game, back))
    trades.reverse(game, deal)
    for share in (deal.trade.proposer, deal.trade.partner):
        club = game.clubs[share.club]
        for player in trades.people(game, share):
            player.embargo = 0  # He had no embargo before, or he couldn't have been traded.
            if player.number in deal.captains:
                club.captain = player.number
        vacate_captaincy(game, club)
