"""Making a trade, and the GM's power to approve, veto or reverse one."""

from collections.abc import Iterable
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from auctions.computer_answers import take_back_if_outdated
from auctions.lapses import lapse
from auctions.lopsided import impartial_gms, is_for_another_gm, lopsidedness, what_follows
from auctions.mail import letter, write_to, write_to_both
from auctions.models import Offer
from auctions.moves import edit_club, edit_state, spoiled_news
from auctions.offers import check_offer, check_own_offer, offer_to_answer, require_status
from auctions.state import load_state, save_state
from auctions.window import trade_window
from clubs.models import Club
from engine.game import AnyGame
from engine.market.trades import Deal
from engine.problems import Problem, Refused, refuse_errors
from leagues.chat import queue_chat
from leagues.documents import from_data, to_data
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.sessions import require_open


def accept(club: Club, season: int, session: int, number: int, *, arrived: datetime) -> list[str]:
    """Returns any news of the club's spoiled orders. A computer club's offer may lapse instead."""
    game = club.game
    with edit_club(club, season, session, arrived) as state:
        offer = offer_to_answer(club, number)
        if closed := trade_window(game, state, arrived, offer.trade).closed:
            raise Refused(closed)
        refuse_errors(check_own_offer(club, state, offer.trade))
        if not take_back_if_outdated(offer, state):
            conclude(offer, state)
    return spoiled_news(state, club)


def conclude(offer: Offer, state: AnyGame) -> None:
    """Make a checked trade that both clubs want, or pass it to the GM."""
    game = offer.game
    lopsided = lopsidedness(game, state, offer.trade)
    gms = impartial_gms(game, offer.trade) if lopsided else game.gms.all()
    if lopsided and not gms:
        _make(offer, state, "was made with no GM outside it to approve it")
    elif lopsided or game.trades_need_approval:
        _refer(offer, gms, lopsided)
    else:
        _make(offer, state)


def _refer(offer: Offer, gms: Iterable[User], lopsided: str | None) -> None:
    game = offer.game
    offer.become(Offer.Status.AGREED)
    subject = f"{offer.partner} has accepted your offer, which now goes to the GM"
    to_manager = f"{subject}."
    to_gm = "Two clubs have agreed a trade. Approve or veto it in the console."
    if lopsided:
        to_manager += f" {lopsided} {what_follows(game, offer.trade)}"
        to_gm += f" {lopsided}"
    if not game.trades_need_approval:
        to_gm += " If you have not answered by the next deadline, it is made."
    write_to(offer.proposer, offer, subject, to_manager)
    for gm in gms:
        queue_mail(game, gm, "gm", f"{offer} awaits your approval", letter(offer, to_gm))


def approve(game: Game, number: int, by: User) -> None:
    """Make an agreed trade.

    The pause in trading before a deadline does not apply, because the clubs agreed before it.
    """
    with edit_state(game) as state:
        require_open(game, state.season, state.session.number, timezone.now())
        offer = _offer_to_rule_on(game, state, number, by)
        refuse_errors(check_offer(game, state, offer.trade))
        _make(offer, state, "was approved", by)


def veto(game: Game, number: int, reason: str, by: User) -> None:
    with locked(game):
        offer = _offer_to_rule_on(game, load_state(game), number, by)
        _overrule(offer, Offer.Status.VETOED, reason, by)


def due_at_deadline(game: Game) -> QuerySet[Offer]:
    """The agreed trades that the deadline will make unless a GM answers first.

    There are none in a game where every trade needs approval.
    """
    waiting = game.offers.filter(status=Offer.Status.AGREED).order_by("changed_at", "number")
    return waiting.none() if game.trades_need_approval else waiting


def make_unanswered(game: Game) -> None:
    """Make the agreed trades that no GM has answered.

    The run calls this before it loads the game, and then repairs any orders that a trade spoiled.
    """
    if not (offers := list(due_at_deadline(game))):
        return
    state = load_state(game)
    before = to_data(state)
    for offer in offers:
        if obstacles := [p.message for p in check_offer(game, state, offer.trade) if not p.warning]:
            lapse(offer, f"It could not be made at the deadline. {' '.join(obstacles)}")
        else:
            _make(offer, state, "was made when the session was run, since no GM had answered")
    save_state(game, state, before)


def reverse(game: Game, number: int, reason: str, by: User) -> None:
    with edit_state(game) as state:
        offer = _offer(game, number, Offer.Status.DONE)
        game.rulebook.market.reverse_trade(state, from_data(Deal, offer.deal))
        offer.reversed_in_turn = game.turn
        _overrule(offer, Offer.Status.REVERSED, reason, by)


def _offer_to_rule_on(game: Game, state: AnyGame, number: int, gm: User) -> Offer:
    offer = _offer(game, number, Offer.Status.AGREED)
    if is_for_another_gm(game, state, offer.trade, gm):
        raise Refused(f"{offer} is your own and is lopsided, so another GM must answer it.")
    return offer


def _offer(game: Game, number: int, status: Offer.Status) -> Offer:
    """Find an offer for the GM, who may see only those that are agreed or public."""
    seen = game.offers.filter(status__in=[*Offer.PUBLIC, Offer.Status.AGREED])
    offer = seen.filter(number=number).first()
    if offer is None:
        raise Refused(f"Trade {number} is not a deal. It may have lapsed.")
    require_status(offer, status)
    return offer


def _make(offer: Offer, state: AnyGame, how: str = "", by: User | None = None) -> None:
    """Make the trade. `how` goes in the public log, and is empty if no approval was needed."""
    game = offer.game
    if how:
        lopsided = lopsidedness(game, state, offer.trade) or ""
        log(game, f"{offer} {how}: {offer.summary}. {lopsided}".strip(), by, _clubs(offer))
    offer.deal = to_data(game.rulebook.market.make_trade(state, offer.trade, None))
    offer.made_in_turn, offer.session = game.turn, state.session.number
    offer.become(Offer.Status.DONE)
    write_to_both(offer, f"The trade between {offer.proposer} and {offer.partner} is done")
    queue_chat(game, offer.pk, "trade")


def _clubs(offer: Offer) -> tuple[int, int]:
    return offer.proposer.number, offer.partner.number


def _overrule(offer: Offer, status: Offer.Status, reason: str, by: User) -> None:
    if not reason.strip():
        raise Refused(Problem("reason", "Give a reason. Everyone will be able to read it."))
    offer.become(status, f"The GM's reason: {reason.strip()}")
    log(offer.game, f"{offer} was {status}: {offer.summary}. {offer.why}", by, _clubs(offer))
    write_to_both(offer, f"The GM has {status} the trade of {offer.proposer} and {offer.partner}")
    queue_chat(offer.game, offer.pk, "overruled")
