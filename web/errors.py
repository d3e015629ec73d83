"""The pages for a fault at our end, and for a form that fails the CSRF check."""

import sys

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, REASON_NO_CSRF_COOKIE
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from gamemaster.turned_away import note_turned_away
from web.api.protocol import server_fault
from web.common.form_author import form_author
from web.common.unsent_forms import interrupt


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # Django looks at the token only once it knows that the form came from this site. Every login
    # changes the token, so a form that was open in another tab then fails.
    is_out_of_date = reason.startswith("CSRF ")
    if is_out_of_date and (author := form_author(request)):
        return interrupt(request, author)
    origin = request.headers.get("Origin", "")
    is_other_address = reason == REASON_BAD_ORIGIN % origin and origin != "null"
    context = {
        "is_out_of_date": is_out_of_date,
        "no_cookie": reason == REASON_NO_CSRF_COOKIE,
        "origin": origin if is_other_address else None,
        "site_url": settings.SITE_URL if settings.SITE_URL_CONFIGURED else None,
    }
    return HttpResponse(render_to_string("403_csrf.html", context), status=403)


def server_error(request: HttpRequest) -> HttpResponse:
    """This page needs no database, and hands back what was being sent."""
    # SQLite's write lock was held too long, or PostgreSQL is restarting.
    busy = isinstance(sys.exception(), OperationalError | InterfaceError)
    if busy and request.method == "POST":
        note_turned_away(timezone.now())
    if request.path.startswith("/api/"):
        return server_fault(busy=busy)
    context = {"busy": busy, "unsent": _unsent(request)}
    response = HttpResponse(render_to_string("500.html", context), status=503 if busy else 500)
    add_never_cache_headers(response)
    return response


def _unsent(request: HttpRequest) -> list[tuple[str, str]]:
    """The posted fields, with their own CSRF token, so that a forged form gets no valid one."""
    if request.FILES or any("password" in name for name in request.POST):
        return []
    return [(name, value) for name, values in request.POST.lists() for value in values]
