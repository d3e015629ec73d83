"""How django-allauth behaves here."""

import logging
import threading

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.utils import filter_users_by_email, filter_users_by_username
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.mail import EmailMessage
from django.http import HttpRequest

from gamemaster.accounts import sign_up_is_open
from leagues.models import Subscription, Token
from messaging.models import ReplySetting
from web.accounts.sign_up import is_invited

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return is_invited(request) or sign_up_is_open()

    def set_password(self, user: AbstractBaseUser, password: str) -> None:
        """End whatever else lets someone act as the user, since an intruder may have set it up."""
        super().set_password(user, password)
        Token.objects.filter(user=user.pk).delete()
        Subscription.objects.filter(user=user.pk).update(feed_key="")
        ReplySetting.objects.filter(tenure__user=user.pk).update(addresses=[])

    def send_mail(self, template_prefix: str, email: str, context: dict[str, object]) -> None:
        """Send on a thread, so that no error or delay shows that an address has an account.

        It is not put in the outbox, because its link would then be in the database and backups.
        """
        message = self.render_mail(template_prefix, email, context | {"site": settings.SITE_URL})
        threading.Thread(target=_send, args=[message], name="account mail", daemon=False).start()

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """Failures are counted for the account, whether its name or its address was typed."""
        typed = credentials.get("email") or credentials.get("username") or ""
        users = filter_users_by_email(typed, prefer_verified=True) if typed else []
        if users := users or list(filter_users_by_username(typed)):
            return f"account:{min(user.pk for user in users)}"
        return f"login:{typed.lower()}"


def _send(message: EmailMessage) -> None:
    try:
        message.send()
    except (OSError, ValueError) as error:  # smtplib's errors are OSErrors.
        logger.error("The mail %r was not sent: %r", message.subject, error)


def site_abilities(request: HttpRequest) -> dict[str, object]:
    """A context processor, so that no page promises mail or sign-up which the site lacks."""
    # A template calls the function only if it needs the answer.
    return {"mail_configured": settings.MAIL_CONFIGURED, "sign_up_is_open": sign_up_is_open}
