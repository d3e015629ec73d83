"""After an undo, the computer's bids are kept, as the managers' are."""

from collections.abc import Mapping, Sequence

from engine.game import AnyGame
from engine.market.lots import AnyLot, Bid


def lot_figures(lot: AnyLot) -> list[object]:
    """What a bid is for. Two lots with the same figures are the same lot."""
    player = lot.player
    offered = [player.number, player.position, player.age, player.skill] if player else [lot.cps]
    return [lot.number, lot.reserve, *offered]


def kept_bids(game: AnyGame, seed: str, fresh: Mapping[int, Sequence[Bid]]) -> dict[int, list[Bid]]:
    """The computer's bids, by club. `fresh` are used for a lot that no undone run had."""
    offers: dict[int, list[list[int]]] = {lot.number: [] for lot in game.lots}
    for club, own in fresh.items():
        for bid in own:
            offers[bid.lot].append([club, bid.amount])
    bids: dict[int, list[Bid]] = {}
    for lot in game.lots:
        inputs, made = {"the lot": lot_figures(lot)}, offers[lot.number]
        for club, amount in game.rolls.keep(
            seed, "bids for", lot.number, name="", inputs=inputs, fresh=made
        ):
            if club in game.clubs:
                bids.setdefault(club, []).append(Bid(lot=lot.number, amount=amount))
    return bids
