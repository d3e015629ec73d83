"""Running a session as soon as everyone is ready, in the games whose GMs have chosen to."""

from django.db.models import QuerySet
from django.utils import timezone

from auctions.bids import open_lots
from auctions.deals import due_at_deadline
from auctions.models import Bids
from clubs.models import Club
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game
from leagues.seasons import season_calendar
from leagues.sessions import set_deadline
from matches.missing_orders import clubs_owing_orders, managed_clubs, missing_clubs
from matches.models import Orders


def clubs_not_ready(game: Game) -> set[int] | None:
    """The ids of the clubs awaited, or None if this session must wait for its deadline.

    Nobody may lose a choice to an early run. So orders sent ahead don't count until they have
    been sent again, and at an auction every manager must have bid or passed.
    """
    session = game.open_session
    ballots = season_calendar(game, session.season)[session.number].ballots
    if ballots or session.was_undone:
        return None
    # The GM has until the deadline to veto a lopsided trade.
    if due_at_deadline(game).exists():
        return None
    owing = clubs_owing_orders(game)
    is_auction = open_lots(game).exists() and managed_clubs(game).exists()
    if not (is_auction or owing.exists()):
        return None
    ordered = Orders.objects.filter(
        club__game=game,
        season=session.season,
        session=session.number,
        sent_at__gte=session.opened_at,
    )
    awaited = owing.exclude(pk__in=ordered.values("club")) | missing_clubs(game)
    if is_auction:
        awaited |= clubs_yet_to_bid(game)
    return set(awaited.values_list("pk", flat=True))


def clubs_yet_to_bid(game: Game) -> QuerySet[Club]:
    """The managed clubs that have neither bid nor passed, whether or not there is an auction."""
    # A version with no sender is the lapse of a former manager's bids.
    sent = Bids.objects.filter(game=game, turn=game.turn).exclude(sent_by=None)
    return managed_clubs(game).exclude(pk__in=sent.values("club"))


def close_if_ready(game: Game) -> bool:
    """Bring the deadline forward to now if nobody is awaited. Says whether it did."""
    # The first look takes no lock, so that a sweep never keeps a manager's save waiting.
    if not _is_ready(game):
        return False
    with locked(game):
        if is_ready := _is_ready(game):
            set_deadline(game.open_session, timezone.now(), forced=True)
            log(game, f"{game.open_session} was run early, since everyone was ready.")
        return is_ready


def _is_ready(game: Game) -> bool:
    return (
        game.status == Game.Status.RUNNING
        and not game.open_session.is_closed(timezone.now())
        and clubs_not_ready(game) == set()
    )
