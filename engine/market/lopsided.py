"""Lopsided trades. They wait for the GM, because one could hide a loan or avoid a veto."""

from collections.abc import Sequence

from engine.game import AnyGame
from engine.market.trades import Deal, Trade, Worth


def most_to_give(game: AnyGame, got: int) -> int:
    """The most that a club can give for what it got, without that being lopsided."""
    rules = game.settings.market
    return max(rules.lopsided_ratio * got, got + rules.lopsided_margin - 1)


def totals_given(trade: Trade, worth: Worth, earlier: Sequence[Deal]) -> dict[int, int]:
    """What each of the trade's clubs gives the other, in it and in their `earlier` deals."""
    totals = dict(zip(trade.clubs, worth, strict=True))
    for deal in earlier:
        if set(deal.trade.clubs) == totals.keys():
            for club, value in zip(deal.trade.clubs, deal.worth, strict=True):
                totals[club] += value
    return totals


def why_lopsided(game: AnyGame, trade: Trade, worth: Worth, earlier: Sequence[Deal]) -> str | None:
    """Why the trade is lopsided, or None.

    Its `worth` is added to that of the `earlier` deals between the same two clubs this season.
    """
    totals = totals_given(trade, worth, earlier)
    for giver, taker in (trade.clubs, trade.clubs[::-1]):
        gave, got = totals[giver], totals[taker]
        if gave > most_to_give(game, got):
            scope = "With the two clubs' earlier trades this season" if earlier else "In it"
            return (
                f"This trade is lopsided. {scope}, {game.clubs[giver].name} gives {gave:,}k in "
                f"value and gets {got:,}k."
            )
    return None
