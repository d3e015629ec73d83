"""The sealed second-price auction that both rule sets use."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from engine.clubs import AnyClub, ClubT, PlayerT
from engine.dice import Dice
from engine.game import AnyGame, BaseGame
from engine.journal import Transfer
from engine.market import team_lots
from engine.market.bids import bid_errors
from engine.market.catalogue import lot_name
from engine.market.lots import AnyLot, AnySale, AuctionLot, Bid, BidResult, Sale
from engine.market.trades import Deal
from engine.namesakes import rename_if_namesake
from engine.season.tables import tally


@dataclass(frozen=True)
class TieBreak:
    words: str  # Follows "the club", as in "the club with fewer league points".
    measure: Callable[[AnyClub], int | Fraction]  # The club with the lowest measure wins.


@dataclass(frozen=True, kw_only=True)
class Terms(Generic[ClubT, PlayerT]):
    """The parts of an auction that each rule set decides."""

    raise_by: int
    tie_breaks: Sequence[TieBreak]
    # Why a club's bid is void, or None.
    why_void: Callable[[ClubT, AuctionLot[PlayerT], Bid], str | None]
    # Prepares a lot's player for the club that won him.
    welcome: Callable[[PlayerT, Bid], None] | None = None
    # This season's earlier deals between clubs. They limit the price of a club's own lot.
    deals: Sequence[Deal] = ()


def league_tie_breaks(game: AnyGame, *, win: int, draw: int) -> list[TieBreak]:
    points = {
        row.club: row.points
        for division in game.divisions
        for row in tally(
            division.groups[""],
            game.fixtures_of(division.key),
            division.adjustments,
            win=win,
            draw=draw,
        )
    }
    return [
        TieBreak("in the lower division", lambda club: -club.division),
        TieBreak("with fewer league points", lambda club: points.get(club.number, 0)),
    ]


def run(
    game: BaseGame[ClubT, PlayerT],
    bids: Mapping[int, Sequence[Bid]],
    seed: str,
    terms: Terms[ClubT, PlayerT],
) -> None:
    """Sell the lots in order, so that each purchase limits the buyer's later bids."""
    by_lot: dict[int, dict[int, Bid]] = {lot.number: {} for lot in game.lots}
    for club in sorted(bids.keys() & game.clubs.keys()):
        for bid in bids[club]:
            if bid.lot in by_lot:
                by_lot[bid.lot].setdefault(club, bid)
    while game.lots:
        lot = game.lots[0]
        game.journal.sales.append(_sell(game, lot, by_lot[lot.number], seed, terms))
        del game.lots[0]


def _sell(
    game: BaseGame[ClubT, PlayerT],
    lot: AuctionLot[PlayerT],
    bids: dict[int, Bid],
    seed: str,
    terms: Terms[ClubT, PlayerT],
) -> AnySale:
    counted: dict[int, int] = {}
    void = []
    deals = [*terms.deals, *team_lots.as_deals(game.journal.sales)] if lot.seller else []
    for number, bid in bids.items():
        club = game.clubs[number]
        if reason := _why_void(game, club, lot, bid, terms, deals):
            verdict = f"Void. {reason}"
            void.append(BidResult(club=number, amount=bid.amount, counted=None, verdict=verdict))
        else:
            counted[number] = min(bid.amount, club.cash)
            if lot.seller:
                most = team_lots.highest_price(game, lot, number, deals)
                counted[number] = min(counted[number], most)
    if not counted:
        seller = game.clubs[lot.seller] if lot.seller else None
        if lot.player and not seller:
            game.journal.departed.append(lot.player)
        game.tell("Auction", f"{lot_name(lot)} went unsold.", seller, lot.player)
        return Sale(lot=lot, winner=None, price=None, bids=tuple(void))

    measures = {n: [each.measure(game.clubs[n]) for each in terms.tie_breaks] for n in counted}
    winner, *losers = _rank(game, lot, seed, {n: (-counted[n], *measures[n]) for n in counted})
    top = counted[winner]
    price = min(top, counted[losers[0]] + terms.raise_by) if losers else lot.reserve

    def tie_with(loser: int) -> str:
        pairs = zip(terms.tie_breaks, measures[winner], measures[loser], strict=True)
        reasons = (f"went to the club {each.words}" for each, a, b in pairs if a != b)
        return f"The tie at {top:,}k {next(reasons, 'was settled by a draw')}."

    if not losers:
        verdicts = {winner: f"Won for the reserve of {price:,}k, as the only valid bid."}
    elif counted[losers[0]] == top:
        verdicts = {winner: f"Won for {price:,}k. {tie_with(losers[0])}"}
    else:
        beaten = counted[losers[0]]
        verdicts = {winner: f"Won for {price:,}k, {price - beaten:,}k above the next valid bid."}
    for loser in losers:
        tied = counted[loser] == top
        verdicts[loser] = f"Lost. {tie_with(loser)}" if tied else f"Outbid by a bid of {top:,}k."
    results = []
    for number, verdict in verdicts.items():
        amount = bids[number].amount
        if counted[number] < min(amount, game.clubs[number].cash):
            verdict = f"Cut to {counted[number]:,}k, since more would be lopsided. {verdict}"
        elif counted[number] < amount:
            verdict = f"Cut to the club's balance of {counted[number]:,}k. {verdict}"
        results.append(
            BidResult(club=number, amount=amount, counted=counted[number], verdict=verdict)
        )
    _deliver(game, game.clubs[winner], lot, bids[winner], price, terms)
    # The lot is copied, because the rest of the run may age or coach the player.
    return Sale(lot=deepcopy(lot), winner=winner, price=price, bids=(*results, *void))


def _rank(
    game: AnyGame, lot: AnyLot, seed: str, merits: Mapping[int, tuple[int | Fraction, ...]]
) -> list[int]:
    """The bidders, lowest `merits` first. A draw separates any who are level."""
    drawn = Dice(seed, "auction", lot.number).shuffled(merits)
    name, amounts = f"The auction of {lot_name(lot)}", {n: each[0] for n, each in merits.items()}
    ranked = game.rolls.keep(
        seed, "auction", lot.number, name=name, inputs={"the valid bids": amounts}, fresh=drawn
    )
    ranked.sort(key=merits.__getitem__)
    level = [number for number in drawn if merits[number] == merits[ranked[0]]]
    if len(level) > 1:
        # This is a roll of its own, so that a change to a lower bid can't settle the tie again.
        name, inputs = f"The tie for {lot_name(lot)}", {"who is in it": sorted(level)}
        level = game.rolls.keep(seed, "tie", lot.number, name=name, inputs=inputs, fresh=level)
    return level + ranked[len(level) :]


def _why_void(
    game: AnyGame,
    club: ClubT,
    lot: AuctionLot[PlayerT],
    bid: Bid,
    terms: Terms[ClubT, PlayerT],
    deals: Sequence[Deal],
) -> str | None:
    if errors := bid_errors(club, lot, bid):
        return errors[0].message
    if club.cash < lot.reserve:
        return f"The club's balance of {club.cash:,}k is under the reserve of {lot.reserve:,}k."
    if lot.seller and team_lots.is_lopsided(game, lot, club.number, deals):
        return "With the two clubs' other deals this season, the sale would be lopsided."
    return terms.why_void(club, lot, bid)


def _deliver(
    game: BaseGame[ClubT, PlayerT],
    club: ClubT,
    lot: AuctionLot[PlayerT],
    bid: Bid,
    price: int,
    terms: Terms[ClubT, PlayerT],
) -> None:
    if lot.seller:
        team_lots.hand_over(game, lot, price, club)
    if lot.player and terms.welcome:
        terms.welcome(lot.player, bid)
    reason = f"Auction: {lot_name(lot)}"
    game.debit(club, price, "k", reason, ("lot", lot.number))
    if lot.player:
        club.sign(lot.player)
        rename_if_namesake(game, club, lot.player)
        game.journal.transfers.append(
            Transfer(
                kind="auction",
                player=lot.player.number,
                seller=lot.seller,
                buyer=club.number,
                price=price,
            )
        )
    else:
        game.credit(club, lot.cps, "CP", reason, ("lot", lot.number))
    source = f" from {game.clubs[lot.seller].name}" if lot.seller else ""
    news = f"{club.name} bought {lot_name(lot)}{source} for {price:,}k."
    game.tell("Auction", news, club, lot.player)
