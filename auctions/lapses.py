"""Ends the offers, bids and listings that are no longer valid. Callers hold the game's lock."""

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from auctions.bids import add_version, latest_bids
from auctions.listings import show_computer_listings
from auctions.mail import write_to_both
from auctions.models import Offer
from clubs.models import Club
from engine.game import AnyGame
from engine.market.trade_checks import why_lapsed
from leagues.models import Game, Session
from matches.closed_orders import in_undone_session


def pending_offers(game: Game) -> QuerySet[Offer]:
    offers = game.offers.filter(status__in=Offer.PENDING)
    return offers.select_related("proposer__manager", "partner__manager")


def lapse_overtaken(game: Game, state: AnyGame) -> None:
    """End the offers and listings that a saved run or move has made impossible.

    The computer's listings get their new prices too.
    An offer does not lapse for a lack of cash or squad room, because that may be temporary.
    """
    market = game.rulebook.market
    for offer in pending_offers(game):
        trade = offer.trade
        if why := (
            market.why_not_partners(state, *trade.clubs)
            or why_lapsed(state, trade)
            or market.why_closed(state, None)
        ):
            lapse(offer, why)
    game.listings.exclude(player__club=F("club")).delete()
    show_computer_listings(game, state)


def manager_left(club: Club) -> None:
    """End the manager's offers, bids and listings, so that they don't bind the next manager."""
    game, session = club.game, club.game.open_session
    for offer in pending_offers(game).filter(Q(proposer=club) | Q(partner=club)):
        lapse(offer, f"The manager of {club} has left.")
    last = latest_bids(club, session.season, session.number)
    # Bids that a run has used stand, even if it was undone.
    if last and last.data and not session.was_undone:
        add_version(club, last.number + 1, [], None, timezone.now())
    club.bids.filter(turn__gt=game.turn).exclude(in_undone_session()).delete()
    club.listings.all().delete()


def before_undo(game: Game, undone: Session) -> None:
    """Take back this turn's offers and trades. Call this before deleting its records."""
    why = f"{undone} was undone, with all that came after it."
    for offer in pending_offers(game):
        lapse(offer, why)
    for offer in game.offers.filter(made_in_turn=game.turn):
        offer.made_in_turn = offer.reversed_in_turn = None
        offer.become(Offer.Status.UNDONE, why)
        write_to_both(offer, f"{offer} has been undone")
    for offer in game.offers.filter(reversed_in_turn=game.turn):
        offer.reversed_in_turn = None
        offer.become(Offer.Status.DONE)
        write_to_both(offer, f"{offer} stands again, since its reversal was undone")


def lapse(offer: Offer, why: str) -> None:
    # The computer's open offers come and go with every session, so their ends are not mailed.
    is_routine = offer.proposer_computer and offer.status == Offer.Status.OPEN
    offer.become(Offer.Status.LAPSED, why)
    if not is_routine:
        write_to_both(offer, f"The offer from {offer.proposer} to {offer.partner} has lapsed")
