"""A manager's arrival and leaving, and their stand-in."""

from datetime import datetime

from django.contrib.auth.models import User
from django.utils import timezone

from auctions.lapses import manager_left
from auctions.moves import SPOILED, withdraw_lots_of
from clubs.models import Club, Invitation, StandIn
from clubs.recruitment import accept_invitation
from clubs.state import save_seat
from engine.problems import Problem, Refused
from gamemaster.club_names import choose_names
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_mail, tell_gms
from leagues.sessions import require_open
from matches.closed_orders import in_undone_session


def join(invitation: Invitation, club: Club, user: User, wanted: dict[str, str]) -> None:
    """Take the club and give it any names `wanted`, or do neither."""
    with locked(invitation.game):
        accept_invitation(invitation, club, user)
        if any(wanted.values()):
            choose_names(club, user, wanted)


def dismiss(club: Club, manager_id: int, seat: str, reason: str, by: User | None = None) -> None:
    """End the manager's access at once. Their unplayed orders and bids are not used or shown."""
    game = club.game
    with locked(game):
        club.refresh_from_db()
        club.game, manager, session = game, club.manager, game.open_session
        if manager is None or manager.pk != manager_id:
            raise Refused(f"That person no longer manages {club}, so nothing was changed.")
        manager_left(club)
        withdraw_lots_of(club)
        # Orders that an undone run used stand, or leaving would roll the club's matches again.
        for unplayed in (club.orders.exclude(in_undone_session()), club.absences):
            unplayed.filter(season=session.season, session__gte=session.number).delete()
            unplayed.filter(season__gt=session.season).delete()
        for private in (club.drafts, club.saved_lineups):
            private.all().delete()
        game.notices.filter(club=club.number, topic=SPOILED).delete()  # They quote orders.
        StandIn.objects.filter(club=club).delete()
        club.tenures.filter(last_turn=None).update(last_turn=game.turn, ended_at=timezone.now())
        save_seat(club, seat)
        left = "has resigned as" if by == manager else "is no longer the"
        log(game, f"{manager} {left} manager of {club}. Reason: {reason}", by)
        queue_mail(game, manager, "seat", f"You no longer manage {club}", f"Reason: {reason}")


def resign(club: Club, manager: User, reason: str, arrived: datetime) -> None:
    """Refused between a deadline and its run, since it would withdraw final orders and bids."""
    game = club.game
    with locked(game):
        if game.is_solo:
            raise Refused("You can't resign from a game that you play alone. Delete it instead.")
        require_open(game, *game.open_session.key, arrived)
        dismiss(club, manager.pk, Club.Seat.VACANT, reason, manager)
        text = f"{manager} has resigned, so a caretaker is running {club}. Reason: {reason}"
        tell_gms(game, f"{club} needs a manager", text)


def name_stand_in(club: Club, user: User | None, by: User) -> None:
    """None removes the stand-in."""
    game = club.game
    with locked(game):
        club.refresh_from_db()
        if club.manager is None:
            raise Refused(f"{club} has no manager to stand in for.")
        if user == club.manager:
            raise Refused(Problem("user", f"{user} is the club's own manager."))
        StandIn.objects.filter(club=club).delete()
        text = f"{club} has no stand-in now."
        if user:
            StandIn.objects.create(club=club, user=user)
            text = f"{user} may now send orders for {club}, as its stand-in."
            queue_mail(game, user, "seat", f"You are standing in at {club}", text)
        log(game, text, by, [club.number])
        queue_mail(game, club.manager, "seat", "Your stand-in", text)
