"""Who may send a club's orders, and which of them they may read."""

from collections.abc import Sequence
from typing import Literal

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from clubs.models import Club, StandIn
from clubs.seats import before_this_tenure
from engine.problems import Refused
from matches.absence import absence_rule, notices_for
from matches.models import Orders

Role = Literal["manager", "gm", "stand-in"]


def order_role(club: Club, user: User, season: int, session: int) -> Role:
    """Return the role that lets the user send the club's orders for that session, or refuse."""
    game = club.game
    if not club.active:
        raise Refused(f"{club} has left the game.")
    if club.manager_id == user.pk:
        return "manager"
    if game.gms.filter(pk=user.pk).exists():
        return "gm"
    if not StandIn.objects.filter(club=club, user=user).exists():
        raise Refused(f"Only its manager, its stand-in or the GM may send orders for {club}.")
    needs_notice = absence_rule(game).stand_in_needs_notice
    if needs_notice and not notices_for(game, season, session).filter(club=club):
        raise Refused(
            f"A stand-in may send orders for {club} only for a session for which its manager has "
            "given notice of absence. The GM can record a notice that came another way."
        )
    return "stand-in"


def visible_orders(club: Club, user: User) -> QuerySet[Orders]:
    """The club's orders that the user may read.

    A GM or a stand-in may manage a rival club, so they can read only the orders that they sent.
    """
    own = Q(sent_by=user)
    if club.manager_id == user.pk:
        return club.orders.filter(own | ~before_this_tenure(club, "sent_at"))
    return club.orders.filter(own)


def clubs_with_visible_orders(
    clubs: Sequence[Club], user: User, season: int, session: int
) -> list[Club]:
    """Those of the clubs that have `visible_orders` for a session. It usually takes one query."""
    orders = Orders.objects.filter(club__in=clubs, season=season, session=session)
    senders = list(orders.order_by().values_list("club", "sent_by"))

    def is_visible(club: Club) -> bool:
        if (club.pk, user.pk) in senders:
            return True
        if club.manager_id != user.pk or all(pk != club.pk for pk, _ in senders):
            return False
        return visible_orders(club, user).filter(season=season, session=session).exists()

    return list(filter(is_visible, clubs))
