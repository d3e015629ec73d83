"""The computer's bids at auction."""

from engine.clubs import PlayerT
from engine.dice import Dice
from engine.market.computer.lines import Line
from engine.market.computer.valuation import Appraisal, Valuation
from engine.market.lots import AuctionLot, Bid
from engine.market.team_lots import why_not_bidder

LOTS_SCOUTED = 8  # Each club looks at only a few, which also spreads the bids over the lots.
KEEN_BIDS = 2
# For any other lot that it could use, a club bids only this percentage of the way from the reserve
# to its limit. So a good lot is never given away, but one can still go cheaply.
BARGAIN_SHARE = 25


def computer_bids(valuation: Valuation[PlayerT], seed: str) -> dict[int, list[Bid]]:
    """The bids of each computer club. They use the session's seed, so nobody can predict them."""
    return {
        number: _bids(valuation.of(number), Dice(seed, "computer bids", number))
        for number, club in valuation.game.clubs.items()
        if club.seat == "computer"
    }


def _bids(buyer: Appraisal[PlayerT], dice: Dice) -> list[Bid]:
    valuation, club = buyer.valuation, buyer.club
    lots = [
        lot
        for lot in valuation.game.lots
        if not why_not_bidder(club, lot) and _base(lot) <= buyer.budget
        if lot.player is None or valuation.has_place_for(club.number, lot.player)
    ]
    scouted = [
        (_worth(buyer, lot) - _base(lot), dice.between(80, 120), lot)
        for lot in dice.shuffled(lots)[:LOTS_SCOUTED]
    ]
    bids, left, lines = [], buyer.budget, list[Line | None]()
    for margin, mood, lot in sorted(scouted, key=lambda each: -each[0] * each[1]):
        base, line = _base(lot), valuation.outlook(lot.player).line if lot.player else None
        cheap = valuation.bargain_price(lot.player) if lot.player else 0
        if margin <= 0 and not cheap:
            continue
        amount = base + min(
            max(cheap, margin * BARGAIN_SHARE // 100) * mood // 100,
            _under((buyer.budget - base) * BARGAIN_SHARE // 100, dice),
        )
        if margin > 0 and len(lines) < KEEN_BIDS and line not in lines and base <= left:
            lines.append(line)
            amount = max(amount, base + min(margin * mood // 100, _under(left - base, dice)))
            # The auction cuts a bid to the club's balance, but knows nothing of a lower budget.
            left -= amount if buyer.budget < club.cash else 0
        if amount >= max(1, lot.reserve):
            bids.append(Bid(lot=lot.number, amount=amount))
    return sorted(bids, key=lambda bid: bid.lot)


def _worth(buyer: Appraisal[PlayerT], lot: AuctionLot[PlayerT]) -> int:
    if lot.player:
        return buyer.gain(lot.player)
    return buyer.valuation.cps_worth(buyer.club.number, lot.cps)


def _base(lot: AuctionLot[PlayerT]) -> int:
    """A club sets its own lot's reserve, so a high one must not raise the bid."""
    return min(lot.reserve, lot.worth) if lot.seller else lot.reserve


def _under(limit: int, dice: Dice) -> int:
    """A random amount a little under a limit.

    Balances are public. A rival who knew the bid could bid just under it, and make the club pay it
    all.
    """
    return dice.between(limit * 3 // 4, limit)
