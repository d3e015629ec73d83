"""Which clubs the open session is waiting to hear from."""

from django.db.models import Q, QuerySet

from clubs.models import Club
from leagues.models import Game
from matches.models import Orders


def managed_clubs(game: Game) -> QuerySet[Club]:
    return game.clubs.filter(active=True, seat=Club.Seat.MANAGER)


def clubs_owing_orders(game: Game) -> QuerySet[Club]:
    """The managed clubs that have something to order in the open session."""
    session = game.open_session
    managed = managed_clubs(game)
    if session.kind == "preseason":
        return managed
    fixtures = game.fixtures.filter(season=session.season, session=session.number)
    return managed.filter(Q(pk__in=fixtures.values("home")) | Q(pk__in=fixtures.values("away")))


def missing_clubs(game: Game) -> QuerySet[Club]:
    """Those of them that have sent nothing."""
    session = game.open_session
    sent = Orders.objects.filter(club__game=game, season=session.season, session=session.number)
    return clubs_owing_orders(game).exclude(pk__in=sent.values("club"))


def clubs_yet_to_bid(game: Game) -> QuerySet[Club]:
    """The managed clubs that have neither bid nor passed, whether or not there is an auction."""
    # A version with no sender is the lapse of a former manager's bids.
    sent = game.bids.filter(turn=game.turn).exclude(sent_by=None)
    return managed_clubs(game).exclude(pk__in=sent.values("club"))
