"""Finding managers: invitation links and the Job Centre."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.template.defaultfilters import pluralize

from clubs.models import Application, Club, Invitation
from clubs.models.recruitment import VALID_FOR
from clubs.seats import appoint, free_clubs, leaving_clubs
from engine.problems import Problem, Refused
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_mail, tell_gms
from leagues.models import Game

MAX_WAITING = 100
SPENT = "This invitation has been used, withdrawn or has expired. Ask the GM for another."


def unpromised_clubs(game: Game) -> QuerySet[Club]:
    """The free clubs that are not reserved by an invitation, or for a listed manager."""
    promised = game.invitations.live().exclude(club=None).values("club")
    return free_clubs(game).filter(listed_manager=None).exclude(pk__in=promised)


def clubs_on_offer(invitation: Invitation) -> list[Club]:
    """The clubs that an invitation offers. Computer clubs are offered only if none is vacant."""
    if invitation.club_id:
        return list(free_clubs(invitation.game).filter(pk=invitation.club_id))
    clubs = list(unpromised_clubs(invitation.game))
    return [club for club in clubs if club.seat == Club.Seat.VACANT] or clubs


def why_no_club(invitation: Invitation) -> str | None:
    """Why a valid invitation has no club to offer at the moment, or None if it has one."""
    if clubs_on_offer(invitation):
        return None
    if (club := invitation.club) is None:
        return "Every club has been taken, or has been offered to someone else."
    if not club.active:
        return f"{club} has left the game."
    if club.number in leaving_clubs(invitation.game):
        return f"{club} will leave the game when this season ends, so it takes no new manager."
    return f"{club} has been taken."


def invite(game: Game, club: Club | None, places: int, note: str, by: User) -> Invitation:
    with locked(game):
        free = unpromised_clubs(game)
        if club and not free.contains(club):
            raise Refused(Problem("club", f"{club} is taken, or has been offered to someone."))
        places, most = 1 if club else places, free.count()
        if places > most:
            raise Refused(Problem("places", f"The number of free clubs is {most}."))
        wanted = f"a manager for {club}" if club else f"{places} manager{pluralize(places)}"
        log(game, f"An invitation was made for {wanted}.", by)
        return game.invitations.create(club=club, places=places, note=note)


def withdraw(invitation: Invitation, by: User) -> None:
    game = invitation.game
    with locked(game):
        if game.invitations.live().filter(pk=invitation.pk).update(places=0):
            log(game, f"An invitation to {invitation.club or 'the game'} was withdrawn.", by)


def accept_invitation(invitation: Invitation, club: Club, user: User) -> None:
    game = invitation.game
    with locked(game):
        live = game.invitations.live().filter(pk=invitation.pk).first()
        if live is None:
            raise Refused(SPENT)
        if user.tenures.filter(club__game=game, ended_at__gt=live.expires_at - VALID_FOR).exists():
            raise Refused(
                "You have left this game since the link was made. Ask the GM for another."
            )
        if why := why_no_club(live):
            raise Refused(why)
        if club not in clubs_on_offer(live):
            raise Refused(Problem("club", f"Someone has just taken {club}. Choose another."))
        live.places -= 1
        live.save(update_fields=["places"])
        appoint(club, user, invitation=live)


def apply(application: Application) -> None:
    """Save an unsaved application, and tell the GMs."""
    game, user = application.game, application.user
    with locked(game):
        waiting = game.applications.filter(status=Application.Status.WAITING)
        if not game.takes_applications or waiting.count() >= MAX_WAITING:
            raise Refused(f"{game} is taking no applications at the moment.")
        if user and game.clubs.filter(manager=user).exists():
            raise Refused("You already manage a club in this game.")
        if user and waiting.filter(user=user).exists():
            raise Refused("You have already applied, and the GM has yet to answer.")
        # One mail is enough to bring the GM to the list, and strangers can't flood the inbox.
        if not waiting.exists():
            tell_gms(game, "A Job Centre application", "Answer it on the console's Managers page.")
        application.save()


def accept(application: Application, club: Club, by: User) -> None:
    """Appoint an applicant who has an account, and invite one who hasn't."""
    game = application.game
    with locked(game):
        _answer(application, Application.Status.ACCEPTED)
        if application.user:
            appoint(club, application.user, by)
            text = f"Your application was accepted, and you now manage {club}."
            queue_mail(game, application.user, "seat", "You have the job", text)
        else:
            application.invitation = invite(game, club, 1, application.name[:80], by)
            application.save(update_fields=["invitation"])


def decline(application: Application, by: User) -> None:
    game = application.game
    with locked(game):
        _answer(application, Application.Status.DECLINED)
        log(game, "A Job Centre application was declined.", by)
        if application.user:
            text = "The GM has no club for you this time."
            queue_mail(game, application.user, "seat", "Your application", text)


def _answer(application: Application, status: Application.Status) -> None:
    waiting = Application.objects.filter(pk=application.pk, status=Application.Status.WAITING)
    if not waiting.update(status=status):
        raise Refused("That application has already been answered.")
