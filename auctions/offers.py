"""Finding, checking, declining and withdrawing offers. Nothing here changes a club."""

from itertools import takewhile
from typing import assert_never

from django.db.models import Max, Q, QuerySet

from auctions.mail import write_to
from auctions.models import Offer
from clubs.models import Club
from clubs.seats import before_this_tenure, locked_for
from engine.characters import character
from engine.game import AnyGame
from engine.market.trades import Trade, describe, people
from engine.problems import Problem, Refused
from leagues.documents import to_data
from leagues.models import Game


def offers_of(club: Club) -> QuerySet[Offer]:
    """The offers that the club's present manager has made or received."""
    offers = club.game.offers.filter(
        Q(proposer=club, proposer_computer="") | Q(partner=club, partner_computer="")
    )
    offers = offers.exclude(before_this_tenure(club, "offered_at"))
    return offers.select_related("proposer", "partner")


def offers_awaiting(club: Club) -> QuerySet[Offer]:
    """The offers that are waiting for this club's answer."""
    return offers_of(club).filter(partner=club, status=Offer.Status.OPEN)


def open_offers_from(club: Club) -> QuerySet[Offer]:
    return offers_of(club).filter(proposer=club, status=Offer.Status.OPEN)


def trading_seats(game: Game) -> list[str]:
    return [Club.Seat.MANAGER, *([Club.Seat.COMPUTER] if game.computer_trades else [])]


def why_no_offers(game: Game, state: AnyGame, club: int, other: int) -> str | None:
    if reason := game.rulebook.market.why_not_partners(state, club, other):
        return reason
    partner = state.clubs[other]
    match partner.seat:
        case "computer" if game.computer_trades:
            return None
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
    problems = _check(club.game, state, trade, offers_of(club))
    if all(each.warning for each in problems) and (reason := _why_busy(club.game, state, trade)):
        problems.append(Problem("", reason))
    return problems


def _why_busy(game: Game, state: AnyGame, trade: Trade) -> str | None:
    """A computer club judges a trade by its present squad, which an agreed deal would change."""
    for club in (state.clubs[number] for number in trade.clubs):
        if club.seat == "computer":
            own = Q(proposer__number=club.number) | Q(partner__number=club.number)
            agreed = game.offers.filter(own, status=Offer.Status.AGREED)
            numbers = set(agreed.values_list("number", flat=True))
            if numbers and trade.number not in numbers:
                return f"{club.name} makes one deal at a time, and has one that awaits the GM."
    return None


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


def next_number(game: Game) -> int:
    last: int = game.offers.aggregate(last=Max("number", default=0))["last"]
    return last + 1


def computer_names(state: AnyGame, trade: Trade) -> dict[str, str]:
    """The fields of an `Offer` that name its computer managers."""
    return {
        f"{side}_computer": character(state.name_offset, gives.club).label
        for side, gives, _ in trade.sides()
        # A club that has just left the game dealt in the run, so it was the computer's.
        if gives.club not in state.clubs or state.clubs[gives.club].seat == "computer"
    }


def add_offer(
    game: Game, state: AnyGame, trade: Trade, message: str, counters: int | None
) -> Offer:
    return game.offers.create(
        number=trade.number,
        proposer=game.clubs.get(number=trade.proposer.club),
        partner=game.clubs.get(number=trade.partner.club),
        terms=to_data(trade),
        proposer_gives=describe(state, trade.proposer),
        partner_gives=describe(state, trade.partner),
        message=message,
        counters=counters,
        season=trade.season,
        session=state.session.number,
        **computer_names(state, trade),
    )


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
