"""How django-allauth behaves here."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailConfirmationHMAC
from allauth.core import ratelimit
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse

from gamemaster.accounts import sign_up_is_open
from leagues.models import Subscription, Token
from messaging.account_mail import queue_account_mail
from messaging.models import AccountMail, ReplySetting
from web.accounts.login_limits import attempt, remember_browser
from web.accounts.sign_up import is_invited

UNKNOWN_BROWSERS = "login_failed_in_unknown_browser"


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return is_invited(request) or sign_up_is_open()

    def set_password(self, user: AbstractBaseUser, password: str) -> None:
        """End whatever else lets someone act as the user, since an intruder may have set it up."""
        super().set_password(user, password)
        Token.objects.filter(user=user.pk).delete()
        Subscription.objects.filter(user=user.pk).update(feed_key="")
        ReplySetting.objects.filter(tenure__user=user.pk).update(addresses=[])
        AccountMail.objects.filter(to=user.pk).delete()

    def send_password_reset_mail(self, user: AbstractBaseUser, email: str, context: object) -> None:
        queue_account_mail(user, AccountMail.Kind.RESET, email)

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: EmailConfirmationHMAC, signup: bool
    ) -> None:
        address = emailconfirmation.email_address
        queue_account_mail(address.user, AccountMail.Kind.CONFIRMATION, address.email)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        tried = attempt(request, credentials)
        return f"{tried.account} from {tried.source}"

    def pre_authenticate(self, request: HttpRequest, **credentials: str) -> None:
        tried = attempt(request, credentials)
        if not tried.is_known and not ratelimit.consume(
            request, action=UNKNOWN_BROWSERS, key=tried.account, dry_run=True
        ):
            raise self.validation_error("too_many_login_attempts")
        super().pre_authenticate(request, **credentials)

    def authentication_failed(self, request: HttpRequest, **credentials: str) -> None:
        tried = attempt(request, credentials)
        if not tried.is_known:
            ratelimit.consume(request, action=UNKNOWN_BROWSERS, key=tried.account)

    def post_login(
        self, request: HttpRequest, user: AbstractBaseUser, **options: Any
    ) -> HttpResponse:
        response = super().post_login(request, user, **options)
        remember_browser(response, user)
        return response


def site_abilities(request: HttpRequest) -> dict[str, object]:
    """A context processor, so that no page promises mail or sign-up which the site lacks."""
    # A template calls the function only if it needs the answer.
    return {"mail_configured": settings.MAIL_CONFIGURED, "sign_up_is_open": sign_up_is_open}
