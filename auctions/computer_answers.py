"""Storing a computer club's answer when it is not yes. Callers hold the game's lock.

None of this sends mail, because the person is shown the answer at once.
"""

from dataclasses import replace

from django.utils import timezone

from auctions.models import Offer
from auctions.offers import add_offer, next_number
from clubs.models import Club
from engine.game import AnyGame
from engine.market.computer.answers import Answer


def turn_down(offer: Offer, state: AnyGame, answer: Answer) -> None:
    if answer.counter:
        offer.become(Offer.Status.COUNTERED)
        _counter(offer, state, answer)
    else:
        offer.become(Offer.Status.DECLINED, f"{offer.partner_computer} said: {answer.reason}")


def take_back_if_outdated(offer: Offer, state: AnyGame) -> bool:
    """End a computer club's own offer if it would no longer accept it. Says whether it did.

    Otherwise people could collect offers that are each fair alone, and accept them all.
    """
    if not offer.proposer_computer:
        return False
    answer = offer.game.rulebook.market.answer_offer(state, offer.trade)
    if answer.verdict == "accept":
        return False
    why = f"Things have changed since this offer. {offer.proposer_computer} said: {answer.reason}"
    offer.become(Offer.Status.LAPSED, why)
    _counter(offer, state, answer)
    return True


def withdraw_counters(computer: Club, club: Club) -> None:
    """Keep only the latest counter-offer open, so that haggling doesn't fill a manager's desk."""
    earlier = computer.offers_made.filter(partner=club, status=Offer.Status.OPEN)
    earlier.exclude(counters=None).update(
        status=Offer.Status.WITHDRAWN,
        why=f"{club} has made another offer since.",
        changed_at=timezone.now(),
    )


def _counter(offer: Offer, state: AnyGame, answer: Answer) -> None:
    if answer.counter:
        trade = replace(answer.counter, number=next_number(offer.game))
        add_offer(offer.game, state, trade, answer.reason, offer.number)
