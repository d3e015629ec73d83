"""A computer club's prices and answers. The same offer in the same state gets the same answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.clubs import PlayerT
from engine.market.computer.valuation import Appraisal, Valuation
from engine.market.trades import Share, Trade, describe, losses, people
from engine.problems import Problem

Check = Callable[[Trade], Sequence[Problem]]


@dataclass(frozen=True)
class Answer:
    verdict: Literal["accept", "counter", "decline"]
    reason: str = ""  # In the computer manager's own words. Empty if it accepts.
    # What would do, with the computer club as its proposer. It still has the offer's number.
    counter: Trade | None = None


def asking_prices(valuation: Valuation[PlayerT]) -> dict[int, int]:
    """The computer clubs' listed players, each with the least that his club would take now."""
    prices: dict[int, int] = {}
    for club in valuation.game.clubs.values():
        if club.seat == "computer" and club.listed:
            seller = valuation.of(club.number)
            for player in (each for each in club.players if each.number in club.listed):
                # After other sales the club may no longer be able to spare him.
                sale = Share(club=club.number, players=(player.number,))
                if not why_not_with_this_squad(seller, sale, Share(club=club.number)):
                    prices[player.number] = seller.asking_price(player)
    return prices


def answer_offer(valuation: Valuation[PlayerT], trade: Trade, check: Check) -> Answer:
    """The answer of the trade's computer club, or of its partner if both are the computer's.

    The trade must have passed `check`, which applies the rules.
    """
    game, (ours, theirs) = valuation.game, (trade.partner, trade.proposer)
    if game.clubs[ours.club].seat != "computer":
        ours, theirs = theirs, ours
    club = valuation.of(ours.club)
    if reason := why_not_with_this_squad(club, ours, theirs):
        return Answer("decline", reason)
    cash = theirs.cash - ours.cash - losses(game, ours, theirs)["k"]
    if cash >= _least_cash(club, ours, theirs):
        return Answer("accept")

    unwanted = _unwanted(club, ours, theirs)
    wanted = replace(theirs, players=tuple(n for n in theirs.players if n not in unwanted))
    no_use = f"We have no use for {describe(game, Share(club=theirs.club, players=unwanted))}. "
    # Leaving the unwanted players out may break a squad limit, so try it with them too.
    answers = [
        _counter(club, replace(trade, proposer=ours, partner=share), check)
        for share in dict.fromkeys((wanted, theirs))
    ]
    answer = next((each for each in answers if each.counter), answers[0])
    reason = f"{no_use if unwanted else ''}{answer.reason}".strip()
    return replace(answer, reason=reason or "That is of no use to us.")


def why_not_with_this_squad(club: Appraisal[PlayerT], gives: Share, gets: Share) -> str | None:
    """Why no amount of cash would do."""
    game, (fewest, most) = club.valuation.game, club.valuation.squad_sizes
    change = len(gets.players) - len(gives.players)
    if change > 0 and len(club.club.players) + change > most:
        return "We have no room in our squad."
    if change < 0 and club.club.counted_players + change < fewest:
        return "Our squad would be too small."
    leaving, joining = (people(game, replace(share, staff=())) for share in (gives, gets))
    if line := club.left_short(leaving, joining):
        return f"That would leave us short of {line.name}."
    if club.left_short_of_youths(leaving, joining):
        return "That would leave us short of youths."
    return None


def _least_cash(club: Appraisal[PlayerT], gives: Share, gets: Share) -> int:
    """The cash that the club must get, less what it pays. It gives nothing away."""
    is_gift = bool(gives.players) and replace(gets, cash=0).is_empty
    return max(club.price(gives, gets), 1 if is_gift else -club.budget)


def _unwanted(club: Appraisal[PlayerT], gives: Share, gets: Share) -> tuple[int, ...]:
    """The players on offer who make no difference to the price."""
    price, kept = club.price(gives, gets), gets
    for number in gets.players:
        without = replace(kept, players=tuple(n for n in kept.players if n != number))
        if club.price(gives, without) <= price:
            kept = without
    return tuple(number for number in gets.players if number not in kept.players)


def _counter(club: Appraisal[PlayerT], trade: Trade, check: Check) -> Answer:
    """Settle the cash for the people and CPs in a trade that the club proposes."""
    game, other = club.valuation.game, club.valuation.game.clubs[trade.partner.club]
    cash = _least_cash(club, trade.proposer, trade.partner)
    ours = replace(trade.proposer, cash=max(0, -cash))
    theirs = replace(trade.partner, cash=max(0, cash))
    counter = replace(trade, proposer=ours, partner=theirs)
    if ours.is_empty or theirs.is_empty:
        is_wanted = club.price(ours, theirs) < 0
        return Answer("decline", "We have no cash to spare." if is_wanted else "")
    if theirs.cash > other.cash:
        text = f"We would want {describe(game, theirs)}, and you have {other.cash:,}k."
        return Answer("decline", text)
    if losses(game, ours, theirs)["k"]:
        return Answer("decline", "We can't hold as much cash as we would want for that.")
    errors = [problem.message for problem in check(counter) if not problem.warning]
    if reason := why_not_with_this_squad(club, ours, theirs) or " ".join(errors):
        return Answer("decline", reason)
    text = f"We would give {describe(game, ours)} for {describe(game, theirs)}."
    return Answer("counter", text, counter)
