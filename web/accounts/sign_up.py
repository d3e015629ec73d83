"""Who may create an account: anyone invited, and everyone if the owner has opened sign-up."""

from allauth.account.adapter import get_adapter
from allauth.account.forms import SignupForm
from allauth.core import context
from django import forms
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils import timezone

from clubs.models import Invitation
from gamemaster.accounts import SIGN_UPS, SIGN_UPS_FROM_ONE_ADDRESS

TOO_MANY = "Too many accounts have been created in the last hour. Please try again later."


def is_invited(request: HttpRequest) -> bool:
    return Invitation.objects.live().filter(token=request.session.get("invitation")).exists()


class LimitedSignupForm(SignupForm):
    """The limits never stop an invited manager, and a form with a mistake is not counted."""

    def clean(self) -> dict[str, object]:
        data: dict[str, object] = super().clean()
        request = context.request
        if self.errors or is_invited(request):
            return data
        site_is_busy = SIGN_UPS.seconds_to_wait(User.objects.all(), "date_joined", timezone.now())
        address = get_adapter().get_client_ip(request)
        if site_is_busy or SIGN_UPS_FROM_ONE_ADDRESS.consume(f"sign-up:{address}"):
            raise forms.ValidationError(TOO_MANY)
        return data
