"""Keeps visitors' pages in this process's memory, for as long as they would be drawn the same.

A page is kept with the stamps of the tables that its queries read, and with the moments at which
the clock would change it. Both are checked each time that it is asked for.
"""

import gzip
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha256

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.cache import caches
from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import get_conditional_response, patch_vary_headers

from hosting.stamps import Stamps, read_stamps, table_names
from leagues.arrival import arrival
from web.common.middleware import Handler
from web.common.snapshots import EXEMPT_PATHS

MAX_BYTES = 128_000  # As it is sent. Most pages are under a tenth of this when compressed.
NOT_PAGES = (*EXEMPT_PATHS, "/admin/", "/api/")
# A token, and the headers with which a script asks for part of a page.
SPECIAL_HEADERS = ("HTTP_AUTHORIZATION", "HTTP_HX_REQUEST", "HTTP_X_REQUESTED_WITH")
EARLIEST, LATEST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


@dataclass
class Sources:
    """What a page was drawn from."""

    tables: set[str] = field(default_factory=set)
    moments: list[datetime] = field(default_factory=list)

    def note_query(self, execute: Callable[..., object], sql: str, *rest: object) -> object:
        self.tables |= _tables_in(sql)
        return execute(sql, *rest)


@lru_cache(maxsize=1000)
def _tables_in(sql: str) -> frozenset[str]:
    return table_names().intersection(re.findall(r"\w+", sql))


@dataclass(frozen=True, kw_only=True)
class KeptPage:
    content: bytes
    headers: dict[str, str]
    stamps: dict[str, int | None]  # None for a table that has no stamp, which never matches.
    after: datetime
    before: datetime

    def is_current(self, stamps: Stamps, now: datetime) -> bool:
        return self.after < now < self.before and self.stamps.items() <= stamps.items()


def changes_at(request: HttpRequest, moments: Iterable[datetime | None]) -> None:
    """Say when the clock changes this page. `moments` is read only if the page might be kept."""
    if sources := getattr(request, "page_sources", None):
        sources.moments += filter(None, moments)


def cache_visitors_pages(get_response: Handler) -> Handler:
    """Goes before the middleware that compresses a page, or sets its cookies and headers."""
    if "pages" not in settings.CACHES:
        raise MiddlewareNotUsed

    def handle(request: HttpRequest) -> HttpResponseBase:
        if not _is_visitors_page(request):
            return get_response(request)
        # Read before the page is drawn, so that a write in between can only cause another drawing.
        key, stamps, now = _key(request), read_stamps(), arrival()
        page: KeptPage | None = caches["pages"].get(key)
        if page and page.is_current(stamps, now):
            return _unless_browser_has(request, HttpResponse(page.content, headers=page.headers))

        vars(request)["page_sources"] = sources = Sources()
        with connection.execute_wrapper(sources.note_query):
            response = get_response(request)
        if not (isinstance(response, HttpResponse) and _is_for_everyone(response)):
            return response
        _add_validator(response)
        page = KeptPage(
            content=response.content,
            headers=dict(response.headers),
            stamps={table: stamps.get(table) for table in sources.tables},
            after=max((each for each in sources.moments if each <= now), default=EARLIEST),
            before=min((each for each in sources.moments if each >= now), default=LATEST),
        )
        if len(page.content) <= MAX_BYTES and page.is_current(stamps, now):
            caches["pages"].set(key, page)
        return _unless_browser_has(request, response)

    return handle


def _is_visitors_page(request: HttpRequest) -> bool:
    return not (
        request.method != "GET"
        or request.path_info.startswith(NOT_PAGES)
        or settings.SESSION_COOKIE_NAME in request.COOKIES
        or CookieStorage.cookie_name in request.COOKIES
        or any(name in request.META for name in SPECIAL_HEADERS)
    )


def _key(request: HttpRequest) -> str:
    takes_gzip = bool(re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")))
    return sha256(f"{takes_gzip} {request.build_absolute_uri()}".encode()).hexdigest()


def _is_for_everyone(response: HttpResponse) -> bool:
    """A form sets a cookie. A private game or a secret address sets Cache-Control."""
    varies_with = set(re.findall(r"[\w*-]+", response.get("Vary", "")))
    return (
        response.status_code == 200
        and not response.cookies
        and "Cache-Control" not in response
        and varies_with <= {"Accept-Encoding", "Cookie"}
    )


def _add_validator(response: HttpResponse) -> None:
    """The ETag comes from the page's text, so every process and release agrees on it."""
    is_compressed = response.get("Content-Encoding") == "gzip"  # With random padding.
    text = gzip.decompress(response.content) if is_compressed else response.content
    response["ETag"] = f'W/"{sha256(text).hexdigest()[:32]}"'
    response["Cache-Control"] = "no-cache"  # A browser may keep it, but must ask each time.
    patch_vary_headers(response, ["Cookie"])


def _unless_browser_has(request: HttpRequest, response: HttpResponse) -> HttpResponseBase:
    return get_conditional_response(request, response["ETag"], response=response) or response
