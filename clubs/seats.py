"""Who manages a club. Dismissal is in gamemaster.seats, because it changes later apps too."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import Signal

from clubs.models import Application, Club, Invitation, ListedManager, Tenure
from clubs.state import save_seat
from engine.problems import Refused
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game
from leagues.state import load_next_shape

# Sent with `club`, inside the game's lock, just before the computer stops running that club.
computer_leaving = Signal()


@contextmanager
def locked_for(club: Club, *, shared: bool = False) -> Iterator[None]:
    """Hold the game lock. Refuse if the manager lost the club while the request was waiting."""
    with locked(club.game, shared=shared):
        if not Club.objects.filter(pk=club.pk, manager=club.manager_id).exists():
            raise Refused(f"You no longer manage {club}, so nothing was changed.")
        yield


def leaving_clubs(game: Game) -> list[int]:
    """The numbers of the clubs that will leave the game when this season ends."""
    shape = load_next_shape(game)
    return list(shape.leaving) if shape else []


def league_clubs(game: Game) -> QuerySet[Club]:
    """The clubs that have a manager, or could have one."""
    return game.clubs.filter(active=True).exclude(seat=Club.Seat.NON_LEAGUE)


def free_clubs(game: Game) -> QuerySet[Club]:
    """The clubs that a person could take over, with the vacant ones first."""
    free = game.clubs.filter(active=True, seat__in=[Club.Seat.VACANT, Club.Seat.COMPUTER])
    return free.exclude(number__in=leaving_clubs(game)).order_by(
        "-seat", "league", "division", "name"
    )


def present_tenure(club: Club) -> Tenure | None:
    return club.tenures.filter(last_turn=None).first()


def before_this_tenure(club: Club, moment: str) -> Exists:
    """A filter for rows whose date field `moment` is from the time of an earlier manager.

    A manager may not read an earlier manager's secrets. Otherwise a GM could dismiss a manager and
    take the club in order to read them.
    """
    others = club.tenures.exclude(user=club.manager_id)
    return Exists(others.filter(ended_at__gte=OuterRef(moment)))


def appoint(
    club: Club, manager: User, by: User | None = None, invitation: Invitation | None = None
) -> None:
    game = club.game
    with locked(game):
        club.refresh_from_db()
        if club.seat == Club.Seat.NON_LEAGUE:
            raise Refused(f"{club} is a non-league club, which has no manager.")
        if club.manager:
            raise Refused(f"{club} is already managed by {club.manager}.")
        if not free_clubs(game).contains(club):
            raise Refused(f"{club} has left the game, or will when this season ends.")
        if other := game.clubs.filter(manager=manager).first():
            raise Refused(f"{manager} already manages {other} in this game.")
        _relieve_computer(club)
        save_seat(club, Club.Seat.MANAGER, manager, game.open_session.key)
        club.tenures.create(
            user=manager,
            name=manager.username,
            earlier_name=_listed_name(club, manager, invitation),
            first_turn=game.turn + 1,
        )
        # An old invitation to this club must not work again if the manager leaves.
        game.invitations.filter(club=club).update(places=0)
        ListedManager.objects.filter(club=club).delete()
        _close_applications(game, manager)
        log(game, f"{manager} is the new manager of {club}.", by)


def _relieve_computer(club: Club) -> None:
    if club.seat == Club.Seat.COMPUTER:
        computer_leaving.send(Club, club=club)


def _listed_name(club: Club, manager: User, invitation: Invitation | None) -> str:
    """The manager's name in the league's old records, if the club was kept for this person."""
    theirs = Q(email__iexact=manager.email) & ~Q(email="")
    if invitation:
        theirs |= Q(invitation=invitation)
    listed = ListedManager.objects.filter(theirs, club=club).first()
    return listed.name if listed else ""


def _close_applications(game: Game, manager: User) -> None:
    """Close the new manager's applications, including any sent before they had an account."""
    theirs = Q(user=manager) | (Q(user=None, email__iexact=manager.email) & ~Q(email=""))
    waiting = game.applications.filter(theirs, status=Application.Status.WAITING)
    waiting.update(status=Application.Status.ACCEPTED)


def hand_over(club: Club, seat: str, by: User | None = None) -> None:
    """Give a club with no manager to the computer, or to a caretaker until one is found."""
    game = club.game
    with locked(game):
        club.refresh_from_db()
        if club.seat not in (Club.Seat.VACANT, Club.Seat.COMPUTER):
            raise Refused(f"{club} is not a free club, so nothing was changed.")
        if club.seat != seat:
            _relieve_computer(club)
            save_seat(club, seat)
            now = "waiting for a manager" if seat == Club.Seat.VACANT else "run by the computer"
            log(game, f"{club} is now {now}.", by)
