"""How django-allauth behaves here."""

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest

from leagues.models import Token


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        """Only for a visitor whom an invitation or the like has let in."""
        return bool(request.session.get("may_sign_up"))

    def set_password(self, user: AbstractBaseUser, password: str) -> None:
        """Whoever knew the old password may have made himself a token."""
        super().set_password(user, password)
        Token.objects.filter(user=user.pk).delete()


def mail_configured(request: HttpRequest) -> dict[str, bool]:
    """A context processor, so that no page promises mail which the site can't send."""
    return {"mail_configured": settings.MAIL_CONFIGURED}
