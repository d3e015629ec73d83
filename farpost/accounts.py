"""How django-allauth behaves here."""

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest

from clubs.models import Invitation
from leagues.models import Token


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        """Only for a visitor who has opened an invitation, and only while it lasts."""
        return Invitation.objects.live().filter(token=request.session.get("invitation")).exists()

    def set_password(self, user: AbstractBaseUser, password: str) -> None:
        """Whoever knew the old password may have made himself a token."""
        super().set_password(user, password)
        Token.objects.filter(user=user.pk).delete()


def mail_configured(request: HttpRequest) -> dict[str, bool]:
    """A context processor, so that no page promises mail which the site can't send."""
    return {"mail_configured": settings.MAIL_CONFIGURED}
