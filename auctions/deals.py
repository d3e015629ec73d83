"""Making a trade, and the GM's power to approve, veto or reverse one."""

from datetime import datetime

from django.contrib.auth.models import User
from django.utils import timezone

from auctions.letters import letter, write_to, write_to_both
from auctions.models import Offer
from auctions.moves import changing, moving, spoiled_news
from auctions.offers import check_offer, check_own_offer, offer_to_answer, require_status
from auctions.window import trade_window
from clubs.models import Club
from engine.game import AnyGame
from engine.market.trades import Deal
from engine.problems import Problem, Refused, refuse_errors
from leagues.documents import from_data, to_data
from leagues.lock import locked
from leagues.log import log
from leagues.mail import tell_gms
from leagues.models import Game
from leagues.sessions import require_open


def accept(club: Club, season: int, session: int, number: int, *, arrived: datetime) -> list[str]:
    """Make the trade, or pass it to the GM. Returns any news of the club's spoiled orders."""
    game = club.game
    with moving(club, season, session, arrived) as state:
        offer = offer_to_answer(club, number)
        if closed := trade_window(game, state, arrived).closed:
            raise Refused(closed)
        refuse_errors(check_own_offer(club, state, offer.trade))
        if game.trades_need_approval:
            offer.become(Offer.Status.AGREED)
            write_to(offer.proposer, offer, f"{club} has accepted your offer, if the GM approves")
            news = "Two clubs have agreed a trade. Approve or veto it in the console."
            tell_gms(game, f"{offer} awaits your approval", letter(offer, news))
        else:
            _make(offer, state)
    return spoiled_news(state, club)


def approve(game: Game, number: int, by: User) -> None:
    """The clubs agreed while trading was open, so the pause before a deadline doesn't stop this."""
    with changing(game) as state:
        require_open(game, state.season, state.session.number, timezone.now())
        offer = _offer(game, number, Offer.Status.AGREED)
        refuse_errors(check_offer(game, state, offer.trade))
        _make(offer, state)
        log(game, f"{offer} was approved: {offer.summary}.", by)


def veto(game: Game, number: int, reason: str, by: User) -> None:
    with locked(game):
        offer = _offer(game, number, Offer.Status.AGREED)
        _overrule(offer, Offer.Status.VETOED, reason, by)


def reverse(game: Game, number: int, reason: str, by: User) -> None:
    with changing(game) as state:
        offer = _offer(game, number, Offer.Status.DONE)
        game.rulebook.market.reverse_trade(state, from_data(Deal, offer.deal))
        offer.reversed_in_turn = game.turn
        _overrule(offer, Offer.Status.REVERSED, reason, by)


def _offer(game: Game, number: int, status: Offer.Status) -> Offer:
    """Open offers are private, from the GM too, so he isn't told what became of one."""
    seen = game.offers.filter(status__in=[*Offer.PUBLIC, Offer.Status.AGREED])
    offer = seen.filter(number=number).first()
    if offer is None:
        raise Refused(f"Trade {number} is not a deal. It may have lapsed.")
    require_status(offer, status)
    return offer


def _make(offer: Offer, state: AnyGame) -> None:
    game = offer.game
    offer.deal = to_data(game.rulebook.market.make_trade(state, offer.trade, None))
    offer.made_in_turn, offer.session = game.turn, state.session.number
    offer.become(Offer.Status.DONE)
    write_to_both(offer, f"The trade between {offer.proposer} and {offer.partner} is done")


def _overrule(offer: Offer, status: Offer.Status, reason: str, by: User) -> None:
    if not reason.strip():
        raise Refused(Problem("reason", "Give a reason. Everyone will be able to read it."))
    offer.become(status, f"The GM's reason: {reason.strip()}")
    log(offer.game, f"{offer} was {status}: {offer.summary}. {offer.why}", by)
    write_to_both(offer, f"The GM has {status} the trade of {offer.proposer} and {offer.partner}")
