"""Inviting the managers whom a league listed when it moved in."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.template.defaultfilters import pluralize

from clubs.models import Club, ListedManager
from clubs.recruitment import withdraw
from clubs.seats import free_clubs
from engine.problems import Refused
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_invitation
from leagues.models import Game
from leagues.rate_limits import RateLimit

# For each GM, over all their games. Deleting a game doesn't start the count again.
MAIL_LIMIT = RateLimit(200, timedelta(days=1))


@dataclass
class Invited:
    mailed: int = 0
    links: int = 0  # For those who can't be mailed. The GM passes these on.
    over_limit: int = 0


def listed_managers(game: Game) -> QuerySet[ListedManager]:
    listed = ListedManager.objects.filter(club__in=free_clubs(game))
    return listed.select_related("club", "invitation__game").order_by("club__name")


def invite_all(game: Game, by: User) -> Invited:
    """Invite everyone who has not been invited yet, so that a repeat mails nobody twice."""
    with locked(game):
        return _invite(game, list(listed_managers(game).filter(invitation=None)), by)


def invite_again(club: Club, name: str, email: str, replaces: int | None, by: User) -> Invited:
    """Correct a name or address, and replace the invitation whose id is `replaces`."""
    game = club.game
    with locked(game):
        listed = _listed_at(club)
        if listed.invitation_id != replaces:
            raise Refused("A new invitation has just been made, so no other was sent.")
        if listed.invitation:
            withdraw(listed.invitation, by)
        listed.name, listed.email = name, email
        invited = _invite(game, [listed], by)
        if invited.over_limit:
            raise Refused(f"You can mail {MAIL_LIMIT.count} invitations a day. Try again tomorrow.")
        return invited


def remove(club: Club, by: User) -> None:
    """Forget the person and their address, so that the club can be offered to others."""
    with locked(club.game):
        listed = _listed_at(club)
        if listed.invitation:
            withdraw(listed.invitation, by)
        listed.delete()


def _listed_at(club: Club) -> ListedManager:
    listed = listed_managers(club.game).filter(club=club).first()
    if listed is None:
        raise Refused(f"{club} is no longer kept for anyone, so nothing was changed.")
    return listed


def _invite(game: Game, people: list[ListedManager], by: User) -> Invited:
    invited = Invited()
    for listed in people:
        by_mail = bool(settings.MAIL_CONFIGURED and listed.email)
        if by_mail and MAIL_LIMIT.consume(f"invitations:{by.pk}"):
            invited.over_limit += 1
            continue
        listed.invitation = game.invitations.create(club=listed.club, note=listed.name)
        listed.save()
        if by_mail:
            queue_invitation(game, listed.invitation.pk, f"Take charge of {listed.club}")
            invited.mailed += 1
        else:
            invited.links += 1
    if count := invited.mailed + invited.links:
        log(game, f"The GM invited {count} manager{pluralize(count)} to take their clubs.", by)
    return invited
