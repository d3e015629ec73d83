"""Lots that a club has put up for sale. The player stays at that club until he is sold.

Such a sale counts as a trade between the two clubs, so it can't be a loan. It can't be lopsided
either. A lopsided trade waits for the GM, but a lot can't wait, since its price limits later bids.
"""

from collections.abc import Iterable, Sequence

from engine.clubs import AnyClub, PlayerT
from engine.game import AnyGame, GameOf
from engine.market.catalogue import lot_name
from engine.market.lopsided import most_to_give, totals_given, why_lopsided
from engine.market.lots import AnyLot, AnySale, AuctionLot
from engine.market.trades import Deal, Share, Trade, note_departure


def player_on_offer(game: GameOf[PlayerT], lot: AuctionLot[PlayerT]) -> PlayerT | None:
    """The seller's own player, of whom the lot has only a copy. None if he has left the squad."""
    assert lot.player
    seller = game.clubs.get(lot.seller or 0)
    return seller.player(lot.player.number) if seller else None


def remove_lot(game: AnyGame, lot: AnyLot) -> None:
    game.lots.remove(lot)
    news = f"{lot_name(lot)} has been withdrawn from the auction."
    game.tell("Auction", news, game.clubs.get(lot.seller or 0), lot.player)


def why_not_bidder(club: AnyClub, lot: AnyLot) -> str | None:
    if lot.seller is None or lot.player is None:
        return None
    if club.number == lot.seller:
        return f"{lot.player.name} is the club's own player, so it can't bid for him."
    if club.number in lot.player.former_clubs:
        return (
            f"{lot.player.name} left {club.name} this season or just before it. Going back "
            "would be a loan, and loans are not allowed."
        )
    return None


def as_deals(sales: Iterable[AnySale]) -> list[Deal]:
    """The sales that were between two clubs, as trades of a player for cash."""
    return [
        _as_deal(sale.lot, sale.winner, sale.price)
        for sale in sales
        if sale.lot.seller and sale.winner and sale.price
    ]


def _as_deal(lot: AnyLot, buyer: int, price: int) -> Deal:
    assert lot.seller
    assert lot.player
    sold, paid = Share(club=lot.seller, players=(lot.player.number,)), Share(club=buyer, cash=price)
    trade = Trade(number=0, season=lot.season, proposer=sold, partner=paid)
    return Deal(trade=trade, arrived=(paid, sold), worth=(lot.worth, price))


def is_lopsided(game: AnyGame, lot: AnyLot, buyer: int, earlier: Sequence[Deal]) -> bool:
    """Whether a sale at the reserve would be lopsided, with the `earlier` deals of this season."""
    deal = _as_deal(lot, buyer, lot.reserve)
    return why_lopsided(game, deal.trade, deal.worth, earlier) is not None


def highest_price(game: AnyGame, lot: AnyLot, buyer: int, earlier: Sequence[Deal]) -> int:
    """The most that the buyer can pay for the lot without making the sale lopsided."""
    deal = _as_deal(lot, buyer, 0)
    sold, paid = totals_given(deal.trade, deal.worth, earlier).values()
    return most_to_give(game, sold) - paid


def hand_over(game: GameOf[PlayerT], lot: AuctionLot[PlayerT], price: int, buyer: AnyClub) -> None:
    """Take the player from his club, put him in the lot in place of his copy, and pay the club."""
    player = player_on_offer(game, lot)
    assert player
    assert lot.seller
    seller, lot.player = game.clubs[lot.seller], player
    seller.players.remove(player)
    note_departure(game, player, seller.number)
    reason = f"Auction: sold {player.name} to {buyer.name}"
    game.credit(seller, price, "k", reason, ("lot", lot.number))
    news = f"You sold {player.name} to {buyer.name} for {price:,}k."
    game.tell("Auction", news, seller, player, audience="club")
