"""The sealed second-price auction that both games hold."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from engine.clubs import Club
from engine.dice import Dice
from engine.game import AnyGame, in_words
from engine.journal import Transfer
from engine.lots import Bid, BidResult, Lot, LotEdit, LotRanges, Sale
from engine.market_limits import check_amount, over_cap
from engine.problems import Problem, Refused
from engine.tables import tally

MOST_BIDS = 1000  # From one club: far more than any auction has lots.
Placed = list[tuple[Lot[Any], Bid]]


@dataclass(frozen=True)
class TieBreak:
    words: str  # Follows "the club", as in "the club with fewer league points".
    measure: Callable[[Any], int | Fraction]  # Of a club. The lowest wins.


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What a rule set adds."""

    raise_by: int
    tie_breaks: Sequence[TieBreak]
    why_void: Callable[[Any, Lot[Any], Bid], str | None]  # Given the club that made the bid.
    # Readies a lot's player for his new club.
    welcome: Callable[[Any, Bid], None] | None = None


def league_tie_breaks(game: AnyGame, *, win: int, draw: int) -> list[TieBreak]:
    points = {
        row.club: row.points
        for division in game.divisions
        for row in tally(division.groups[""], game.fixtures_of(division.key), win=win, draw=draw)
    }
    return [
        TieBreak("in the lower division", lambda club: -club.division),
        TieBreak("with fewer league points", lambda club: points.get(club.number, 0)),
    ]


def add_lot(game: AnyGame, reserve: int, *, player: Any = None, cps: int = 0) -> None:
    game.lots.append(
        Lot(
            number=game.next_number("lot"),
            season=game.season,
            session=game.session.number,
            player=player,
            cps=cps,
            reserve=reserve,
        )
    )


def lot_name(lot: Lot[Any]) -> str:
    return str(lot.player.name) if lot.player else in_words(lot.cps, "CP")


def managers_bids(game: AnyGame, sent: Mapping[int, Sequence[Bid]]) -> dict[int, Sequence[Bid]]:
    """Bids lapse if their manager leaves: a caretaker never bids, and a computer makes its own."""
    return {n: sent[n] for n, club in game.clubs.items() if club.seat == "manager" and n in sent}


def unguessable(limit: int, dice: Dice) -> int:
    """The most that a computer club bids, a little under what it can afford.

    Balances are public, and a rival who knew the bid could make it pay every k of it for nothing.
    """
    return dice.between(limit * 3 // 4, limit)


def run(game: AnyGame, bids: Mapping[int, Sequence[Bid]], seed: str, terms: Terms) -> None:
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


def _sell(game: AnyGame, lot: Lot[Any], bids: dict[int, Bid], seed: str, terms: Terms) -> Sale[Any]:
    counted: dict[int, int] = {}
    void = []
    for number, bid in bids.items():
        club = game.clubs[number]
        if reason := _why_void(club, lot, bid, terms):
            verdict = f"Void. {reason}"
            void.append(BidResult(club=number, amount=bid.amount, counted=None, verdict=verdict))
        else:
            counted[number] = min(bid.amount, club.cash)
    if not counted:
        if lot.player:
            game.journal.departed.append(lot.player)
        game.tell("Auction", f"{lot_name(lot)} went unsold.", player=lot.player)
        return Sale(lot=lot, winner=None, price=None, bids=tuple(void))

    measures = {n: [each.measure(game.clubs[n]) for each in terms.tie_breaks] for n in counted}
    drawn = Dice(seed, "auction", lot.number).shuffled(counted)
    winner, *losers = sorted(drawn, key=lambda number: (-counted[number], measures[number]))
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
        if counted[number] < amount:
            verdict = f"Cut to the club's balance of {counted[number]:,}k. {verdict}"
        results.append(
            BidResult(club=number, amount=amount, counted=counted[number], verdict=verdict)
        )
    _deliver(game, game.clubs[winner], lot, bids[winner], price, terms)
    # A copy, since the rest of the run may age or coach the player.
    return Sale(lot=deepcopy(lot), winner=winner, price=price, bids=(*results, *void))


def _why_void(club: Club[Any], lot: Lot[Any], bid: Bid, terms: Terms) -> str | None:
    if errors := _errors(club, lot, bid):
        return errors[0].message
    if club.cash < lot.reserve:
        return f"The club's balance of {club.cash:,}k is under the reserve of {lot.reserve:,}k."
    return terms.why_void(club, lot, bid)


def _errors(club: Club[Any], lot: Lot[Any], bid: Bid) -> list[Problem]:
    if club.seat == "non-league":
        return [Problem("lot", f"{club.name} is a non-league club, and never bids.")]
    if malformed := check_amount("amount", bid.amount, "k"):
        return malformed
    if bid.amount < lot.reserve:
        return [Problem("amount", f"{bid.amount:,}k is under the reserve of {lot.reserve:,}k.")]
    return []


def _deliver(
    game: AnyGame, club: Club[Any], lot: Lot[Any], bid: Bid, price: int, terms: Terms
) -> None:
    if lot.player and terms.welcome:
        terms.welcome(lot.player, bid)
    reason = f"Auction: {lot_name(lot)}"
    game.debit(club, price, "k", reason, ("lot", lot.number))
    if lot.player:
        club.sign(lot.player)
        game.journal.transfers.append(
            Transfer(kind="auction", player=lot.player.number, buyer=club.number, price=price)
        )
    else:
        game.credit(club, lot.cps, "CP", reason, ("lot", lot.number))
    game.tell("Auction", f"{club.name} bought {lot_name(lot)} for {price:,}k.", club, lot.player)


def check_bids(
    game: AnyGame,
    club: Club[Any],
    bids: Sequence[Bid],
    check: Callable[[Lot[Any], Bid, Placed], Iterator[Problem]],
) -> list[Problem]:
    """`check` adds the rule set's problems with a bid, given the club's bids on earlier lots."""
    if len(bids) > MOST_BIDS:
        return [Problem("", f"A club can send at most {MOST_BIDS:,} bids.")]
    lots = {lot.number: lot for lot in game.lots}
    problems: list[Problem] = []
    earlier: Placed = []
    for index, bid in sorted(enumerate(bids), key=lambda each: each[1].lot):
        lot = lots.get(bid.lot)
        if lot is None:
            found = [Problem("lot", f"Lot {bid.lot} is not in this session's auction.")]
        elif any(lot is other for other, _ in earlier):
            found = [Problem("lot", f"A club may bid only once for {lot_name(lot)}.")]
        elif not (found := _errors(club, lot, bid)):
            found = [*check(lot, bid, earlier), *_warnings(game, club, lot, bid, earlier)]
            earlier.append((lot, bid))
        problems += [replace(problem, field=f"{index}.{problem.field}") for problem in found]
    return problems


def _warnings(
    game: AnyGame, club: Club[Any], lot: Lot[Any], bid: Bid, earlier: Placed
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
    cps = club.balance("CP") + lot.cps + sum(each.cps for each, _ in earlier)
    if lost := min(lot.cps, over_cap(game, cps, "CP")):
        limit = in_words(game.cap("CP") or 0, "CP")
        text = f"Robin Hood: {club.name} could lose {in_words(lost, 'CP')} above the limit of"
        yield Problem("lot", f"{text} {limit}.", warning=True)


def room_warning(club: Club[Any], have: int, bid_for: int, most: int, what: str) -> list[Problem]:
    """For a bid that a limit on the squad may void. `bid_for` counts bids on earlier lots."""
    if have >= most:
        text = f"{club.name} has {have} {what}, so this bid will be void unless one leaves first."
    elif have + bid_for >= most:
        text = f"This bid will be void if earlier lots take {club.name} to {most} {what}."
    else:
        return []
    return [Problem("lot", text, warning=True)]


def edit_lot(
    game: AnyGame, number: int, edit: LotEdit, ranges: Callable[[Any, Lot[Any]], LotRanges]
) -> None:
    lot = next((lot for lot in game.lots if lot.number == number), None)
    if lot is None:
        raise Refused(f"Lot {number} is not in this session's auction.")
    changes = {part: value for part, value in vars(edit).items() if value is not None}
    problems = []
    for part, value in changes.items():
        allowed = getattr(ranges(game, lot), part)
        if not allowed:
            problems.append(Problem(part, f"This lot offers {lot_name(lot)}, and nothing else."))
        elif value not in allowed or type(value) is not type(allowed[0]):
            span = ", ".join(allowed) if part == "position" else f"{allowed[0]} to {allowed[-1]}"
            problems.append(Problem(part, f"Choose from {span}."))
    if problems:
        raise Refused(*problems)
    for part, value in changes.items():
        setattr(lot.player or lot, part, value)
