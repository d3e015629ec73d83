"""Sending and reading sealed orders."""

from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import QuerySet

from clubs.models import Club
from engine.bases import BaseOrders
from engine.game import AnyGame
from engine.problems import Refused, refuse_errors
from leagues.documents import from_data, to_data
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_about
from leagues.models import Game
from leagues.sessions import require_open
from matches.closed_orders import refuse_if_closed
from matches.models import Orders
from matches.order_checks import check_orders
from matches.permissions import Role, order_role
from matches.state import load_for_orders
from matches.versions import store


def latest_orders(club: Club, season: int, session: int) -> Orders | None:
    return club.orders.filter(season=season, session=session).order_by("number").last()


def orders_in_force(game: Game, season: int, session: int) -> dict[int, Orders]:
    """The last version from each club that has sent any, by club number."""
    versions = Orders.objects.filter(
        club__game=game, club__active=True, season=season, session=session
    )
    return {each.club.number: each for each in versions.select_related("club").order_by("number")}


def coming_orders(game: Game, state: AnyGame, clubs: QuerySet[Club]) -> list[Orders]:
    """These clubs' last versions for the state's session, and for the rest of its season."""
    versions = Orders.objects.filter(
        club__in=clubs, season=state.season, session__gte=state.session.number
    )
    last = {}
    for version in versions.select_related("club__manager").order_by("number"):
        version.club.game = game
        last[version.club_id, version.session] = version
    return list(last.values())


def read_orders(game: Game, version: Orders) -> BaseOrders:
    return from_data(game.rulebook.Orders, version.data)


def send_orders(
    club: Club,
    season: int,
    session: int,
    orders: BaseOrders,
    *,
    by: User,
    arrived: datetime,
    replaces: int,
    carried: str = "",
) -> Orders:
    """Store the orders as a new version, or refuse them and store nothing.

    `replaces` is the number of the version that the sender last saw, or 0. Sending the same
    orders again, as a double click does, returns the version that is already there.
    `carried` names a field of the orders that the sender's page doesn't show, and has copied from
    the last version. An error in that field is not refused, because the run mends it.
    """
    game = club.game
    with locked(game, shared=True):
        require_open(game, season, session, arrived)
        club.refresh_from_db(fields=["manager", "active"])
        role = order_role(club, by, season, session)
        refuse_if_closed(club, (season, session))
        state = load_for_orders(game, club, session, every_club=False)
        if (season, session) not in {(each.season, each.number) for each in state.calendar}:
            raise Refused(f"This season's calendar has no session {season}.{session}.")
        problems = check_orders(club, state, session, orders)
        refuse_errors(p for p in problems if not carried or p.field.partition(".")[0] != carried)
        last = latest_orders(club, season, session)
        return _store(club, state, session, orders, by, role, arrived, replaces, last)


def send_checked_orders(
    club: Club,
    state: AnyGame,
    session: int,
    orders: BaseOrders,
    *,
    by: User,
    arrived: datetime,
    replaces: int,
    last: Orders | None,
) -> Orders:
    """`send_orders`, for a caller that has checked the orders. `last` is the `latest_orders`.

    The caller must have taken the game's lock before it loaded anything, and must still hold it.
    """
    require_open(club.game, state.season, session, arrived)
    role = order_role(club, by, state.season, session)
    refuse_if_closed(club, (state.season, session))
    return _store(club, state, session, orders, by, role, arrived, replaces, last)


def _store(
    club: Club,
    state: AnyGame,
    session: int,
    orders: BaseOrders,
    by: User,
    role: Role,
    arrived: datetime,
    replaces: int,
    last: Orders | None,
) -> Orders:
    game = club.game
    fixtures = state.fixtures_in(session, club.number)
    if role != "manager" and not orders.lineups and fixtures:
        raise Refused(f"Pick at least one side before you send orders for {club}.")
    new = Orders(
        club=club,
        season=state.season,
        session=session,
        number=replaces + 1,
        data=to_data(orders),
        sent_at=arrived,
        sent_by=by,
        known_fixtures=[fixture.number for fixture in fixtures],
    )
    if (version := store(new, last, game.open_session)) is not new:
        return version
    name = next(each.in_sentence for each in state.calendar if each.number == session)
    if role == "stand-in":  # A GM's orders are a ruling, which `enter_orders` records.
        log(game, f"A stand-in sent orders for {club} for {name}.", by, [club.number])
    subject = f"Orders received for {name}"
    # The manager must learn of it if someone else has replaced their orders.
    queue_about(game, {by.pk, club.manager_id or by.pk}, "receipt", subject, version.pk)
    return version
