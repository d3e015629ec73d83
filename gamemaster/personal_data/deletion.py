"""Deleting an account. What other people's games need of it passes to a nameless former member."""

from contextlib import ExitStack
from datetime import datetime

from django.apps import apps
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session as Login
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from clubs.models import Application, Club, Invitation, ListedManager, StandIn, Tenure
from community.models import Post, Prediction
from engine.problems import Refused
from gamemaster.accounts import games_of
from gamemaster.models import DeletedAccount
from gamemaster.personal_data.mentions import Row, replace_name
from gamemaster.seats import dismiss
from gamemaster.solo.games import delete_solo_game
from leagues.lock import locked
from leagues.log import log
from leagues.mail import tell_gms
from leagues.models import Game, LogEntry, Mail
from matches.models import Honour, ManagerTotal
from messaging.models import ReplySetting

FORMER_MEMBER = "Former member"
# These pass to the former member. Every other row that refers to the account goes with it.
KEPT = (
    ("auctions.Bids", "sent_by"),
    ("clubs.Tenure", "user"),
    ("community.Message", "recipient"),
    ("community.Message", "sender"),
    ("community.Post", "author"),
    ("community.Prediction", "user"),
    ("community.Vote", "voter"),
    ("matches.Absence", "given_by"),
    ("matches.Challenge", "sent_by"),
    ("matches.Orders", "sent_by"),
)


def is_last_owner(user: User) -> bool:
    owners = User.objects.filter(is_superuser=True, is_active=True)
    return user.is_superuser and not owners.exclude(pk=user.pk).exists()


@transaction.atomic
def delete_account(user: User, arrived: datetime) -> None:
    with ExitStack() as locks:
        games = list(_games_naming(user).order_by("pk"))
        for game in games:
            locks.enter_context(locked(game))
        # Locked too, so that two owners who leave together can't each count on the other.
        accounts = User.objects.filter(Q(pk=user.pk) | Q(is_superuser=True)).order_by("pk")
        if user not in accounts.select_for_update(no_key=True):
            return  # A second tap.
        user.refresh_from_db()
        if is_last_owner(user):
            raise Refused("You are the site's only owner. Make someone else an owner first.")

        former = User.objects.create_user(f"{FORMER_MEMBER} (for {user.pk})", is_active=False)
        former.username = f"{FORMER_MEMBER} ({former.pk})"  # No real username has brackets.
        former.save()
        earlier = user.tenures.exclude(earlier_name="").values_list("earlier_name", flat=True)
        known_as = {name.casefold() for name in (user.username, *earlier)}
        for game in games:
            if game.solo_player_id == user.pk:
                delete_solo_game(game, user)
            else:
                _leave(game, user, arrived)
                _rename(game, user, former, known_as)
        _forget_addresses(user)
        for label, field in KEPT:
            apps.get_model(label)._default_manager.filter(**{field: user}).update(**{field: former})
        _end_logins(user)
        User.objects.filter(pk=user.pk).delete()
        DeletedAccount.objects.get_or_create(number=user.pk, joined_at=user.date_joined)


def delete_again(deletions: list[tuple[int, datetime]]) -> int:
    """After a restore, with the games paused. Returns how many accounts the backup still had."""
    count = 0
    for number, joined_at in deletions:
        DeletedAccount.objects.get_or_create(number=number, joined_at=joined_at)
        account = User.objects.filter(pk=number, date_joined=joined_at)
        if account.update(is_superuser=False):  # Even the backup's only owner has left.
            delete_account(account.get(), timezone.now())
            count += 1
    return count


def _games_naming(user: User) -> QuerySet[Game]:
    """Only its log shows that someone was once a game's GM, or a stand-in."""
    named = _log_since_joining(user).filter(Q(by=user.username) | Q(text__contains=user.username))
    return Game.objects.filter(
        Q(pk__in=games_of(user).values("pk")) | Q(pk__in=named.values("game")) | Q(solo_player=user)
    )


def _log_since_joining(user: User) -> QuerySet[LogEntry]:
    """Before then the name was someone else's, as it may be in an imported game."""
    return LogEntry.objects.filter(at__gte=user.date_joined)


def _leave(game: Game, user: User, arrived: datetime) -> None:
    for club in game.clubs.filter(manager=user):
        # As with resigning, this would withdraw orders and bids that are final.
        if game.status == Game.Status.RUNNING and game.open_session.is_closed(arrived):
            raise Refused(f"A deadline in {game} has just passed. Try again when it is played.")
        dismiss(club, user.pk, Club.Seat.VACANT, "The account was deleted.", user)
        tell_gms(game, f"{club} needs a manager", f"The manager of {club} has left the site.")
    for stand_in in StandIn.objects.filter(user=user, club__game=game):
        log(game, f"{stand_in.club} has no stand-in now. The account was deleted.")
    if game.gms.contains(user):
        log(game, f"{user} is no longer a GM of this game. The account was deleted.")


def _rename(game: Game, user: User, former: User, known_as: set[str]) -> None:
    name, instead = user.username, former.username
    entries = _log_since_joining(user).filter(game=game)
    entries.filter(by=name).update(by=instead)
    replace_name(entries, "text", name, instead)
    replace_name(game.notices.all(), "text", name, instead)
    replace_name(game.rulings.all(), "text", name, instead)
    replace_name(game.mail.all(), "text", name, instead)

    # A copy of a game that was exported and imported here has the name, but not the account.
    copied = Q(user=None, name=name, started_at__gte=user.date_joined)
    tenures = Tenure.objects.filter(Q(user=user) | copied, club__game=game)
    if tenures.filter(copied).exists():
        _rename_imported_author(game, name)
    if tenures.exists():
        _rename_records(Honour.objects.filter(game=game), "manager", known_as, instead)
        _rename_records(ManagerTotal.objects.filter(game=game), "name", known_as, instead)
        _rename_records(game.invitations.all(), "note", known_as, "")
    tenures.exclude(earlier_name="").update(earlier_name=instead)
    tenures.update(name=instead)


def _rename_records(rows: QuerySet[Row], field: str, known_as: set[str], instead: str) -> None:
    """A league's own records may have a name in any case. SQLite can ignore case only in ASCII."""
    names = [
        name for name in set(rows.values_list(field, flat=True)) if name.casefold() in known_as
    ]
    rows.filter(**{f"{field}__in": names}).update(**{field: instead})


def _rename_imported_author(game: Game, name: str) -> None:
    in_game = Q(pk__in=Post.objects.filter(game=game).values("author")) | Q(
        pk__in=Prediction.objects.filter(game=game).values("user")
    )
    for author in User.objects.filter(in_game, username__startswith=f"{name} (imported"):
        author.username = f"{FORMER_MEMBER} ({author.pk})"
        author.save()


def _forget_addresses(user: User) -> None:
    """Includes what was stored before the person had an account. Reply codes go with a setting."""
    ReplySetting.objects.filter(tenure__user=user).delete()
    applications = Application.objects.filter(user=user)
    if user.email:
        applications |= Application.objects.filter(user=None, email__iexact=user.email)
        listed = ListedManager.objects.filter(email__iexact=user.email)
        Mail.objects.filter(to=None, about__in=listed.values("invitation")).delete()
        Invitation.objects.filter(pk__in=listed.values("invitation")).update(note="")
        listed.delete()
    Invitation.objects.filter(pk__in=applications.values("invitation")).update(note="")
    applications.delete()


def _end_logins(user: User) -> None:
    """They would stop working anyway, but they can hold forms that were never sent."""
    for login in Login.objects.all():
        if login.get_decoded().get(SESSION_KEY) == str(user.pk):
            login.delete()
