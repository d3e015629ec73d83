"""Sealed bids: which ones count, and the errors and warnings for each."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from engine.clubs import AnyClub, BasePlayer, PlayerT
from engine.game import AnyGame, GameOf
from engine.market.catalogue import lot_name
from engine.market.limits import check_amount, over_cap
from engine.market.lots import AnyLot, AuctionLot, Bid
from engine.market.team_lots import highest_price, why_not_bidder
from engine.problems import Problem, under
from engine.words import in_words

MAX_BIDS = 1000  # The most from one club. It is far more than any auction has lots.
Placed = Sequence[tuple[AuctionLot[PlayerT], Bid]]


def managers_bids(game: AnyGame, sent: Mapping[int, Sequence[Bid]]) -> dict[int, Sequence[Bid]]:
    """If a manager leaves, their bids don't count, unless an undone run has already used them."""
    return {
        number: sent[number]
        for number, club in game.clubs.items()
        if number in sent and (club.seat == "manager" or (game.rolls.undone and sent[number]))
    }


def check_each_bid(
    game: GameOf[PlayerT],
    club: AnyClub,
    bids: Sequence[Bid],
    check: Callable[[AuctionLot[PlayerT], Bid, Placed[PlayerT]], Iterator[Problem]],
) -> list[Problem]:
    """Check a club's bids. `check` adds the rule set's problems, given the bids on earlier lots."""
    if len(bids) > MAX_BIDS:
        return [Problem("", f"A club can send at most {MAX_BIDS:,} bids.")]
    lots = {lot.number: lot for lot in game.lots}
    problems: list[Problem] = []
    earlier: list[tuple[AuctionLot[PlayerT], Bid]] = []
    for index, bid in sorted(enumerate(bids), key=lambda each: each[1].lot):
        lot = lots.get(bid.lot)
        if lot is None:
            found = [Problem("lot", f"Lot {bid.lot} is not in this session's auction.")]
        elif any(lot is other for other, _ in earlier):
            found = [Problem("lot", f"A club may bid only once for {lot_name(lot)}.")]
        elif not (found := bid_errors(club, lot, bid)):
            found = [*check(lot, bid, earlier), *_warnings(game, club, lot, bid, earlier)]
            earlier.append((lot, bid))
        problems += under(str(index), found)
    return problems


def _warnings(
    game: AnyGame, club: AnyClub, lot: AnyLot, bid: Bid, earlier: Placed[BasePlayer]
) -> Iterator[Problem]:
    total = bid.amount + sum(each.amount for _, each in earlier)
    if club.cash < lot.reserve:
        text = "This bid will be void unless it can pay the reserve when the lot comes up."
    elif club.cash < bid.amount:
        text = "This bid will be cut to its balance when the lot comes up."
    else:
        text = f"Its bids up to here total {total:,}k, so earlier wins could cut this one."
    if total > club.cash:
        yield Problem("amount", f"{club.name} has {club.cash:,}k now. {text}", warning=True)
    if lot.seller and bid.amount > (most := highest_price(game, lot, club.number, ())):
        text = f"A price above {most:,}k would be lopsided, so this bid will be cut to about that."
        yield Problem(
            "amount", f"{text} Your deals with the seller this season count too.", warning=True
        )
    cps = club.balance("CP") + lot.cps + sum(each.cps for each, _ in earlier)
    if lost := min(lot.cps, over_cap(game, cps, "CP")):
        limit = in_words(game.cap("CP") or 0, "CP")
        text = f"Robin Hood: {club.name} could lose {in_words(lost, 'CP')} above the limit of"
        yield Problem("lot", f"{text} {limit}.", warning=True)


def room_warning(club: AnyClub, have: int, bid_for: int, most: int, what: str) -> list[Problem]:
    """Warn that a squad limit may make a bid void. `bid_for` counts the bids on earlier lots."""
    if have >= most:
        text = f"{club.name} has {have} {what}, so this bid will be void unless one leaves first."
    elif have + bid_for >= most:
        text = f"This bid will be void if earlier lots take {club.name} to {most} {what}."
    else:
        return []
    return [Problem("lot", text, warning=True)]


def bid_errors(club: AnyClub, lot: AnyLot, bid: Bid) -> list[Problem]:
    if club.seat == "non-league":
        return [Problem("lot", f"{club.name} is a non-league club, and never bids.")]
    if reason := why_not_bidder(club, lot):
        return [Problem("lot", reason)]
    if malformed := check_amount("amount", bid.amount, "k"):
        return malformed
    if bid.amount < lot.reserve:
        return [Problem("amount", f"{bid.amount:,}k is under the reserve of {lot.reserve:,}k.")]
    return []
