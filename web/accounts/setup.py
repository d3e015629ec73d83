"""The one-time page that creates the site's owner."""

from allauth.account.forms import SignupForm
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from gamemaster.accounts import owner_token
from web.accounts.login_limits import remember_browser
from web.common.requests import posted


@never_cache
@sensitive_post_parameters()
@transaction.atomic
def setup(request: HttpRequest, token: str) -> HttpResponse:
    expected = owner_token()
    if expected is None or not constant_time_compare(token, expected):
        return render(request, "accounts/setup.html", status=404)
    form = SignupForm(posted(request))
    if not form.is_valid():
        return render(request, "accounts/setup.html", {"form": form})
    owner = form.save(request)
    assert isinstance(owner, User)
    owner.is_staff = owner.is_superuser = True
    owner.save(update_fields=["is_staff", "is_superuser"])
    login(request, owner)
    response = redirect("admin:new_game")
    remember_browser(response, owner)
    return response
