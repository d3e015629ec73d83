"""Who may send a club's orders, and which of them he may read."""

from typing import Literal

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from clubs.models import Club, StandIn
from clubs.seats import before_his_time
from engine.problems import Refused
from matches.absence import absence_rule, timely_notices
from matches.models import Orders

Role = Literal["manager", "gm", "stand-in"]


def order_role(club: Club, user: User, season: int, session: int) -> Role:
    """The right by which the user may order for the club in that session, or `Refused`."""
    game = club.game
    if not club.active or club.manager_id is None:
        raise Refused(f"{club} has no manager, so its sides are picked automatically.")
    if club.manager_id == user.pk:
        return "manager"
    role: Role
    if StandIn.objects.filter(club=club, user=user).exists():
        role = "stand-in"
    elif game.gms.filter(pk=user.pk).exists():
        role = "gm"
    else:
        raise Refused(f"Only its manager, his stand-in or the GM may send orders for {club}.")
    rule = absence_rule(game)
    if rule.cover_needs_notice and not timely_notices(game, season, session).filter(club=club):
        raise Refused(
            f"Someone else may send orders for {club} only if its manager gave notice of absence "
            f"{rule.notice_hours} hours before the deadline."
        )
    return role


def visible_orders(club: Club, user: User) -> QuerySet[Orders]:
    """GMs and stand-ins may have clubs of their own, so they read only what they sent."""
    own = Q(sent_by=user)
    if club.manager_id == user.pk:
        return club.orders.filter(own | ~before_his_time(club, "sent_at"))
    return club.orders.filter(own)
