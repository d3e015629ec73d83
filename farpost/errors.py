"""The page for a fault at our end. It needs no database, and hands back what was being sent."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from gamemaster.uptime import note_turned_away


def server_error(request: HttpRequest) -> HttpResponse:
    # SQLite's write lock was held too long, or PostgreSQL is restarting.
    busy = isinstance(sys.exception(), OperationalError | InterfaceError)
    if busy and request.method == "POST":
        note_turned_away(timezone.now())
    context = {"busy": busy, "unsent": _unsent(request)}
    response = HttpResponse(render_to_string("500.html", context), status=503 if busy else 500)
    add_never_cache_headers(response)
    return response


def _unsent(request: HttpRequest) -> list[tuple[str, str]]:
    """The posted fields, with the CSRF token that they came with: a forged form gains none."""
    if request.FILES or any("password" in name for name in request.POST):
        return []
    return [(name, value) for name, values in request.POST.lists() for value in values]
