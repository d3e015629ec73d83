"""Every page, feed and API read sees the database as it was at one moment.

Readers take no lock. Without a snapshot, a run could commit between two of a page's queries, and
the page would mix two sessions. Managers are most likely to be reading at exactly that time.
"""

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from leagues.snapshots import snapshot
from web.common.middleware import Handler

# These show no game. allauth's pages and the setup page may write during a GET, and the health
# check has its own answer for a database that is down.
EXEMPT_PATHS = ("/accounts/", "/setup/", "/health/")


def read_from_snapshot(get_response: Handler) -> Handler:
    """This is the last middleware, so templates are drawn inside and the session is saved outside.

    A view that must write during a GET uses `after_snapshot`.
    """

    def handle(request: HttpRequest) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD") or request.path_info.startswith(EXEMPT_PATHS):
            return get_response(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES:
            # Load the user first, because Django deletes the session if the password has changed.
            bool(request.user)
        with snapshot():
            return get_response(request)

    return handle
