"""What a run is told of the market, and storing what its computer clubs do there."""

from collections.abc import Iterable

from django.conf import settings
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from auctions.lapses import lapse, pending_offers
from auctions.listings import show_computer_listings
from auctions.models import Offer
from auctions.offers import computer_names, next_number
from auctions.state import load_state
from clubs.models import Club, Tenure
from clubs.seats import locked_for
from clubs.state import club_ids
from engine.game import AnyGame
from engine.market.computer.terms import ComputerTrading
from leagues.documents import to_data
from leagues.mail import tell_gms
from leagues.models import Game, Session

WITH_THE_COMPUTER = ~Q(proposer_computer="", partner_computer="")


def trading_inputs(game: Game) -> ComputerTrading | None:
    if not game.computer_trades:
        return None
    agreed = game.offers.filter(status=Offer.Status.AGREED)
    unwilling = Tenure.objects.filter(club__game=game, last_turn=None, takes_computer_offers=False)
    listings = game.listings.filter(club__seat=Club.Seat.MANAGER).order_by("player__number")
    return ComputerTrading(
        next_number=next_number(game),
        needs_approval=game.trades_need_approval,
        promised=frozenset(number for offer in agreed for number in offer.trade.people),
        no_offers=frozenset(unwilling.values_list("club__number", flat=True)),
        listed=dict(listings.values_list("player__number", "asking")),
    )


def record_trades(game: Game, state: AnyGame) -> None:
    """Store the run's deals and offers. The computer's earlier offers end with their session."""
    if not game.computer_trades:
        return
    game.offers.filter(status=Offer.Status.OPEN).exclude(proposer_computer="").update(
        status=Offer.Status.LAPSED,
        why="A computer club's offer lasts until the session is run.",
        changed_at=timezone.now(),
    )
    ids = club_ids(game)
    Offer.objects.bulk_create(
        Offer(
            game=game,
            number=each.trade.number,
            proposer_id=ids[each.trade.proposer.club],
            partner_id=ids[each.trade.partner.club],
            terms=to_data(each.trade),
            proposer_gives=each.proposer_gives,
            partner_gives=each.partner_gives,
            message=each.message,
            status=each.status,
            season=each.trade.season,
            session=each.session,
            deal=to_data(each.deal) if each.deal else {},
            made_in_turn=game.turn if each.deal else None,
            **computer_names(state, each.trade),
        )
        for each in state.journal.computer_trades
    )


def ask_for_approval(game: Game, state: AnyGame) -> None:
    """One mail to the GM covers a run, however many deals it had."""
    trades = state.journal.computer_trades
    agreed = [each.trade.number for each in trades if each.status == "agreed"]
    # One that was agreed just as trading closed has already lapsed.
    if waiting := list(pending_offers(game).filter(number__in=agreed).order_by("number")):
        lines = [
            "Computer clubs have agreed to trade. Approve or veto each deal in the console.",
            *(f"{offer}: {offer.summary}." for offer in waiting),
            settings.SITE_URL + reverse("admin:trades", args=[game.slug]),
        ]
        tell_gms(game, "Computer clubs' trades await your approval", "\n\n".join(lines))


def deals_of_run(game: Game, session: Session) -> QuerySet[Offer]:
    """The trades that computer clubs made with each other in the session's run, if they stand."""
    made = game.offers.filter(status=Offer.Status.DONE, made_in_turn=session.run_turn)
    between_computers = made.exclude(proposer_computer="").exclude(partner_computer="")
    in_run = between_computers.filter(season=session.season, session=session.number)
    return in_run.select_related("proposer", "partner").order_by("number")


def choose_computer_offers(club: Club, wanted: bool) -> None:
    """Whether computer clubs may approach this manager. They answer offers either way."""
    with locked_for(club):
        club.tenures.filter(last_turn=None).update(takes_computer_offers=wanted)


def computer_trades_changed(game: Game) -> None:
    """Call when the GM has turned `computer_trades` on or off."""
    if game.computer_trades:
        show_computer_listings(game, load_state(game))
    else:
        game.listings.filter(club__seat=Club.Seat.COMPUTER).delete()
        _lapse_all(
            pending_offers(game).filter(WITH_THE_COMPUTER), "Computer clubs no longer trade."
        )


def computer_left(club: Club, **kwargs: object) -> None:
    """End the computer's offers and listings, so that they don't bind whoever comes next."""
    own = pending_offers(club.game).filter(Q(proposer=club) | Q(partner=club))
    _lapse_all(own, f"The computer no longer runs {club}.")
    club.listings.all().delete()


def _lapse_all(offers: Iterable[Offer], why: str) -> None:
    for offer in offers:
        lapse(offer, why)
