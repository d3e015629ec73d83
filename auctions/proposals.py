"""Making an offer or a counter-offer. A person answers later, and a computer club at once."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from auctions.computer_answers import turn_down, withdraw_counters
from auctions.deals import conclude
from auctions.mail import write_to
from auctions.models import Offer
from auctions.moves import Moment, edit_club
from auctions.offers import (
    add_offer,
    check_own_offer,
    next_number,
    offer_to_answer,
    offers_of,
    open_offers_from,
)
from auctions.state import load_state
from auctions.window import trade_window
from clubs.models import Club
from clubs.seats import locked_for
from engine.game import AnyGame
from engine.market.trades import Share, Trade
from engine.problems import Problem, Refused, refuse_errors
from leagues.models import Game
from leagues.rate_limits import limit_hourly
from leagues.sessions import require_present

MAX_OPEN = 30  # The most open offers from one club. The limit exists because each sends mail.
MAX_MESSAGE_LENGTH = 1000
# A computer club could accept the same terms twice, so this soon they count as a second tap.
REPEAT_WITHIN = timedelta(minutes=1)


def just_made(club: Club) -> QuerySet[Offer]:
    """The club's offers that a computer club has only just accepted."""
    taken = offers_of(club).filter(
        proposer=club,
        status__in=[Offer.Status.DONE, Offer.Status.AGREED],
        offered_at__gt=timezone.now() - REPEAT_WITHIN,
    )
    return taken.exclude(partner_computer="")


def standing_offer(club: Club, gives: Share, gets: Share, counters: int | None) -> Offer | None:
    """The club's offer with exactly these terms, if it is open or the computer has just taken it.

    A counter must also answer the same offer.
    """
    for offer in open_offers_from(club) | just_made(club):
        same_terms = (offer.trade.proposer, offer.trade.partner) == (gives, gets)
        if same_terms and counters in (None, offer.counters):
            return offer
    return None


def why_no_answer(game: Game, state: AnyGame, trade: Trade, at: datetime) -> str | None:
    """A computer club never keeps an offer for later, so it takes none while it can't accept."""
    partner = state.clubs[trade.partner.club]
    if partner.seat == "computer" and (closed := trade_window(game, state, at, trade).closed):
        return f"{closed} {partner.name} is run by the computer, which takes no offers until then."
    return None


def propose(
    club: Club,
    season: int,
    session: int,
    gives: Share,
    gets: Share,
    *,
    arrived: datetime,
    message: str = "",
    counters: int | None = None,
) -> Offer:
    """Offer a trade to the club of `gets`. If that is the computer's, it comes back answered.

    If a standing offer already has these terms, it is returned, and a new message replaces its old
    one.
    """
    game = club.game
    if len(message) > MAX_MESSAGE_LENGTH:
        raise Refused(
            Problem("message", f"A message has at most {MAX_MESSAGE_LENGTH:,} characters.")
        )
    with locked_for(club):
        require_present(game, season, session, arrived)
        gives = replace(gives, club=club.number)
        standing = standing_offer(club, gives, gets, counters)
        if standing and standing.partner_computer:
            return standing
        state = load_state(game)
        trade = Trade(number=next_number(game), season=season, proposer=gives, partner=gets)
        refuse_errors(check_own_offer(club, state, trade))
        if standing:
            return _with_message(standing, message)
        if reason := why_no_answer(game, state, trade, arrived):
            raise Refused(reason)
        is_to_person = state.clubs[gets.club].seat == "manager"
        if is_to_person and open_offers_from(club).count() >= MAX_OPEN:
            raise Refused(f"A club may have {MAX_OPEN} offers open. Withdraw one first.")
        limit_hourly(offers_of(club).filter(proposer=club), "offered_at", arrived, "offers")
        if counters is not None:
            earlier = offer_to_answer(club, counters)
            if earlier.proposer.number != gets.club:
                raise Refused(f"A counter to that offer must go to {earlier.proposer}.")
            earlier.become(Offer.Status.COUNTERED)
        offer = add_offer(game, state, trade, message, counters)
        if is_to_person:
            subject = f"{club} has made you {'a counter-offer' if counters else 'an offer'}"
            write_to(offer.partner, offer, subject, f"{subject}.\n\n{message}".strip())
        else:
            _ask_the_computer(club, offer, state, Moment(season, session, arrived))
        return offer


def _with_message(offer: Offer, message: str) -> Offer:
    if message and message != offer.message:
        offer.message = message
        offer.save(update_fields=["message"])
        subject = f"{offer.proposer} has sent a new message with its offer"
        write_to(offer.partner, offer, subject, f"{subject}.\n\n{message}")
    return offer


def _ask_the_computer(club: Club, offer: Offer, state: AnyGame, moment: Moment) -> None:
    withdraw_counters(offer.partner, club)
    answer = club.game.rulebook.market.answer_offer(state, offer.trade)
    if answer.verdict == "accept":
        with edit_club(club, *moment) as editable:
            conclude(offer, editable)
    else:
        turn_down(offer, state, answer)
