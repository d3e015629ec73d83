"""Counting failed logins so that guessing is slow, but a rival can't lock a manager out.

A browser that has logged in to an account gets a cookie, and with it a count of its own. Any other
browser's failures are counted by network address, and also against a higher limit for the account.
`ACCOUNT_RATE_LIMITS` has the numbers.
"""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from allauth.account.utils import filter_users_by_email, filter_users_by_username
from allauth.core.internal.ratelimit import get_ip
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse

COOKIE_AGE = timedelta(days=365)


@dataclass(frozen=True)
class Attempt:
    account: str
    source: str  # The browser if it is known, and otherwise its network address.
    is_known: bool


def attempt(request: HttpRequest, credentials: dict[str, str]) -> Attempt:
    """The account is the same whether its name or its email address was typed."""
    typed = credentials.get("email") or credentials.get("username") or ""
    users = filter_users_by_email(typed, prefer_verified=True) if typed else []
    account = f"login:{typed.lower()}"
    if users := users or list(filter_users_by_username(typed)):
        user = min(users, key=lambda each: each.pk)
        account = f"account:{user.pk}"
        if browser := request.get_signed_cookie(_cookie(user), None, _salt(user), COOKIE_AGE):
            return Attempt(account, browser, is_known=True)
    return Attempt(account, get_ip(request), is_known=False)


def remember_browser(response: HttpResponse, user: AbstractBaseUser) -> None:
    response.set_signed_cookie(
        _cookie(user),
        secrets.token_hex(16),
        _salt(user),
        max_age=COOKIE_AGE,
        path="/accounts/",
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _cookie(user: AbstractBaseUser) -> str:
    return f"known_browser_{user.pk}"


def _salt(user: AbstractBaseUser) -> str:
    """A new password ends the cookies, since someone who knew the old one may have many."""
    return user.get_session_auth_hash()
