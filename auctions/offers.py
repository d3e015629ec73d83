"""Making, countering, declining and withdrawing offers. Nothing here changes a club."""

from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from typing import assert_never

from django.db.models import Max, Q, QuerySet

from auctions.mail import write_to
from auctions.models import Offer
from auctions.state import load_state
from clubs.models import Club
from clubs.seats import before_this_tenure, locked_for
from engine.game import AnyGame
from engine.market.trades import Share, Trade, describe, people
from engine.problems import Problem, Refused, refuse_errors
from leagues.documents import to_data
from leagues.models import Game
from leagues.rate_limits import limit_hourly
from leagues.sessions import require_present

MAX_OPEN = 30  # The most open offers from one club. The limit exists because each sends mail.
MAX_MESSAGE_LENGTH = 1000


def offers_of(club: Club) -> QuerySet[Offer]:
    """The offers that the club's present manager has made or received."""
    offers = club.game.offers.filter(Q(proposer=club) | Q(partner=club))
    offers = offers.exclude(before_this_tenure(club, "offered_at"))
    return offers.select_related("proposer", "partner")


def offers_awaiting(club: Club) -> QuerySet[Offer]:
    """The offers that are waiting for this club's answer."""
    return offers_of(club).filter(partner=club, status=Offer.Status.OPEN)


def open_offers_from(club: Club) -> QuerySet[Offer]:
    return offers_of(club).filter(proposer=club, status=Offer.Status.OPEN)


def standing_offer(club: Club, gives: Share, gets: Share, counters: int | None) -> Offer | None:
    """The club's open offer with exactly these terms. A counter must also answer the same offer."""
    for offer in open_offers_from(club):
        same_terms = (offer.trade.proposer, offer.trade.partner) == (gives, gets)
        if same_terms and counters in (None, offer.counters):
            return offer
    return None


def why_no_offers(game: Game, state: AnyGame, club: int, other: int) -> str | None:
    if reason := game.rulebook.market.why_not_partners(state, club, other):
        return reason
    partner = state.clubs[other]
    match partner.seat:
        case "computer":
            why = "is run by the computer, which bids at auctions but doesn't trade"
        case "vacant":
            why = "is waiting for a manager, and its caretaker doesn't trade"
        case "manager" | "non-league":
            return None
        case _:
            assert_never(partner.seat)
    return f"{partner.name} {why}."


def check_offer(game: Game, state: AnyGame, trade: Trade) -> list[Problem]:
    """Check a trade for the GM, who may know of every deal that awaits approval."""
    return _check(game, state, trade, game.offers.all())


def check_own_offer(club: Club, state: AnyGame, trade: Trade) -> list[Problem]:
    """Check a trade for one of its clubs, which must not learn of its partner's other deals."""
    return _check(club.game, state, trade, offers_of(club))


def _check(game: Game, state: AnyGame, trade: Trade, known: QuerySet[Offer]) -> list[Problem]:
    """Check the trade against the rules, and against the `known` deals that were agreed earlier."""
    if reason := why_no_offers(game, state, *trade.clubs):
        return [Problem("", reason)]
    problems = game.rulebook.market.check_trade(state, trade)
    agreed = known.filter(status=Offer.Status.AGREED).order_by("changed_at", "number")
    earlier = takewhile(lambda offer: offer.number != trade.number, agreed)
    promised = {number: offer for offer in earlier for number in offer.trade.people}
    for side, gives, _ in trade.sides():
        for person in people(state, gives):
            if deal := promised.get(person.number):
                text = f"{person.name} is already promised in {deal}, which awaits the GM."
                group = "players" if person.number in gives.players else "staff"
                problems.append(Problem(f"{side}.{group}", text))
    return problems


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
    """Offer a trade to the club of `gets`.

    If an open offer already has these terms, it is returned, and a new message replaces its old
    one.
    """
    game = club.game
    if len(message) > MAX_MESSAGE_LENGTH:
        raise Refused(
            Problem("message", f"A message has at most {MAX_MESSAGE_LENGTH:,} characters.")
        )
    with locked_for(club):
        require_present(game, season, session, arrived)
        state = load_state(game)
        number = (game.offers.aggregate(last=Max("number"))["last"] or 0) + 1
        gives = replace(gives, club=club.number)
        trade = Trade(number=number, season=season, proposer=gives, partner=gets)
        refuse_errors(check_own_offer(club, state, trade))

        if standing := standing_offer(club, gives, gets, counters):
            if message and message != standing.message:
                standing.message = message
                standing.save(update_fields=["message"])
                subject = f"{club} has sent a new message with its offer"
                write_to(standing.partner, standing, subject, f"{subject}.\n\n{message}")
            return standing
        if open_offers_from(club).count() >= MAX_OPEN:
            raise Refused(f"A club may have {MAX_OPEN} offers open. Withdraw one first.")
        limit_hourly(offers_of(club).filter(proposer=club), "offered_at", arrived, "offers")
        if counters is not None:
            earlier = offer_to_answer(club, counters)
            if earlier.proposer.number != gets.club:
                raise Refused(f"A counter to that offer must go to {earlier.proposer}.")
            earlier.become(Offer.Status.COUNTERED)
        offer = game.offers.create(
            number=number,
            proposer=club,
            partner=game.clubs.get(number=gets.club),
            terms=to_data(trade),
            proposer_gives=describe(state, gives),
            partner_gives=describe(state, gets),
            message=message,
            counters=counters,
            season=season,
            session=session,
        )
        subject = f"{club} has made you {'a counter-offer' if counters else 'an offer'}"
        write_to(offer.partner, offer, subject, f"{subject}.\n\n{message}".strip())
        return offer


def decline(club: Club, number: int, why: str = "") -> None:
    with locked_for(club):
        offer = offer_to_answer(club, number)
        offer.become(Offer.Status.DECLINED, f"{club} said: {why}" if why else "")
        write_to(offer.proposer, offer, f"{club} has declined your offer")


def withdraw(club: Club, number: int) -> None:
    with locked_for(club):
        offer = offers_of(club).filter(number=number, proposer=club).first()
        if offer is None:
            raise Refused("Only the club that made an offer can withdraw it.")
        require_status(offer, Offer.Status.OPEN)
        offer.become(Offer.Status.WITHDRAWN)
        write_to(offer.partner, offer, f"{club} has withdrawn its offer")


def offer_to_answer(club: Club, number: int) -> Offer:
    offer = offers_of(club).filter(number=number, partner=club).first()
    if offer is None:
        raise Refused("Only the club that an offer was made to can answer it.")
    require_status(offer, Offer.Status.OPEN)
    return offer


def require_status(offer: Offer, status: Offer.Status) -> None:
    if offer.status != status:
        now = {
            "open": "has not been accepted",
            "agreed": "has been accepted, and awaits the GM",
            "done": "has already been made",
            "lapsed": "has lapsed",
        }.get(offer.status, f"has been {offer.status}")
        raise Refused(f"{offer} {now}, so nothing was changed. {offer.why}".strip())
