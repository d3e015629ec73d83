"""Lopsided trades. They wait for the GM, because one could hide a loan or avoid a veto."""

from collections.abc import Sequence

from engine.game import AnyGame
from engine.market.trades import Deal, Trade, Worth


def why_lopsided(game: AnyGame, trade: Trade, worth: Worth, earlier: Sequence[Deal]) -> str | None:
    """Why the trade is lopsided, or None.

    Its `worth` is added to that of the `earlier` deals between the same two clubs this season.
    """
    rules = game.settings.market
    first, second = trade.clubs
    given = {first: worth[0], second: worth[1]}
    for deal in earlier:
        for club, value in zip(deal.trade.clubs, deal.worth, strict=True):
            given[club] += value
    for giver, taker in ((first, second), (second, first)):
        gave, got = given[giver], given[taker]
        if gave > rules.lopsided_ratio * got and gave - got >= rules.lopsided_margin:
            scope = "With the two clubs' earlier trades this season" if earlier else "In it"
            return (
                f"This trade is lopsided. {scope}, {game.clubs[giver].name} gives {gave:,}k in "
                f"value and gets {got:,}k."
            )
    return None
