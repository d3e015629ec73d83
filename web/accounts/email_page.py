"""Changing your email address.

allauth's own page lets an account use an address that it never confirmed, and promises a
confirmation on a site that sends no mail.
"""

from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email
from allauth.core import ratelimit
from allauth.decorators import rate_limit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from web.common.requests import logged_in_user, posted


class EmailForm(forms.Form):
    email = forms.EmailField(
        label="New address", max_length=254, widget=forms.EmailInput({"autocomplete": "email"})
    )

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.user = user

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if email == self.user.email.lower():
            raise forms.ValidationError("That is already your address.")
        if any(user != self.user for user in filter_users_by_email(email)):
            raise forms.ValidationError("Another account has that address.")
        return email


@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def change_email(request: HttpRequest) -> HttpResponse:
    user = logged_in_user(request)
    if "action_remove" in request.POST:
        _other_addresses(user).delete()
        messages.success(request, "Your address stays as it is.")
        return redirect("account_email")
    form = EmailForm(user, posted(request))
    if form.is_valid():
        email = form.cleaned_data["email"]
        if not settings.MAIL_CONFIGURED:
            _use_at_once(user, email)
            messages.success(request, f"Your address is now {email}.")
            return redirect("account_email")
        if ratelimit.consume(request, action="confirm_email", key=email):
            _add_address(user, email).send_confirmation(request)
            messages.success(request, f"A link is on its way to {email}. Open it to finish.")
            return redirect("account_email")
        form.add_error("email", "A link was sent there just now. Wait three minutes for another.")
    context = {"form": form, "waiting": _other_addresses(user)}
    return render(request, "account/email.html", context)


def _other_addresses(user: User) -> QuerySet[EmailAddress]:
    return EmailAddress.objects.filter(user=user).exclude(email__iexact=user.email)


@transaction.atomic
def _add_address(user: User, email: str) -> EmailAddress:
    """Once it is confirmed, allauth makes it the account's only address."""
    _other_addresses(user).exclude(email=email).delete()
    return EmailAddress.objects.update_or_create({"verified": False}, user=user, email=email)[0]


@transaction.atomic
def _use_at_once(user: User, email: str) -> None:
    _add_address(user, email).set_as_primary()
    EmailAddress.objects.filter(user=user).exclude(email=email).delete()
