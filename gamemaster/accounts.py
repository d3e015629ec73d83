"""What the site's owner can do with accounts. A change that affects a game is logged there."""

from collections.abc import Collection

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.crypto import salted_hmac

from gamemaster.models import SiteOptions
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game, Notice
from leagues.rate_limits import HOUR, RateLimit
from messaging.account_mail import reset_path

# For open sign-up.
SIGN_UPS, SIGN_UPS_FROM_ONE_ADDRESS = RateLimit(60, HOUR), RateLimit(5, HOUR)


def owner_token() -> str | None:
    """The secret in the link that creates the owner. There is none once the owner exists."""
    if User.objects.filter(is_superuser=True).exists():
        return None
    return salted_hmac("first owner", "", algorithm="sha256").hexdigest()[:32]


def owner_announcement() -> str:
    """What a command prints while the site has no owner, and otherwise nothing."""
    token = owner_token()
    if token is None:
        return ""
    link = settings.SITE_URL + reverse("setup", args=[token])
    return f"The site has no owner yet. Create your account with this one-time link:\n  {link}\n"


def sign_up_is_open() -> bool:
    """Whether someone who has no invitation may create an account."""
    return SiteOptions.objects.filter(open_sign_up=True).exists()


def set_open_sign_up(is_open: bool) -> None:
    SiteOptions.objects.update_or_create(pk=1, defaults={"open_sign_up": is_open})


def games_of(user: User) -> QuerySet[Game]:
    """Includes games that the user has left, since the account keeps its messages and orders."""
    taking_part = Q(gms=user) | Q(clubs__tenures__user=user) | Q(clubs__stand_in__user=user)
    return Game.objects.filter(taking_part).distinct()


@transaction.atomic
def issue_reset_link(user: User, by: User) -> str:
    """Returns the link's path. The link gives full access, so it is logged and the user is told."""
    text = f"The site's owner issued a link that resets the password of {user}."
    warning = f"{text} If you didn't ask for one, tell your GM and the other managers."
    for game in games_of(user):
        log(game, text, by)
        queue_mail(game, user, "account", "A link to reset your password", warning)
    Notice.objects.bulk_create(
        Notice(
            game=club.game,
            turn=club.game.turn,
            in_run=False,
            topic="Your account",
            text=warning,
            audience="club",
            club=club.number,
        )
        for club in user.clubs.select_related("game")
    )
    return reset_path(user)


@transaction.atomic
def set_games_run(user: User, games: Collection[Game], by: User) -> None:
    before = set(user.games_run.all())
    user.games_run.set(games)
    if games and not user.is_staff:
        user.is_staff = True
        user.save(update_fields=["is_staff"])
    for game in before ^ set(games):
        log(game, f"{user} is {'no longer' if game in before else 'now'} a GM of this game.", by)


def note_access(user: User, by: User) -> None:
    """Call when the owner has disabled an account, or enabled it again."""
    for game in games_of(user):
        log(game, f"The account of {user} was {'enabled' if user.is_active else 'disabled'}.", by)
