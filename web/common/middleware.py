"""Middleware that protects every route, so that a new view does not have to."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, RequestDataTooBig
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import add_never_cache_headers, get_max_age

from leagues import pictures

Handler = Callable[[HttpRequest], HttpResponseBase]


def keep_out_of_caches(get_response: Handler) -> Handler:
    """Even a public page can show readers their own votes or offers, so don't cache it for them.

    A picture or a stylesheet is the same for every reader, and its view says how long to keep it.
    """

    def handle(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES and not get_max_age(response):
            add_never_cache_headers(response)
        return response

    return handle


def limit_uploads(get_response: Handler) -> Handler:
    """Django's size limit does not count files, and it stores them before a view can refuse."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if request.content_type == "multipart/form-data":
            length = int(request.META.get("CONTENT_LENGTH") or 0)
            excess = length - settings.DATA_UPLOAD_MAX_MEMORY_SIZE
            if excess > 0 and not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())  # A login may have expired.
            if excess > pictures.MAX_BYTES and not request.user.is_staff:
                raise RequestDataTooBig("Only GMs upload anything larger than a picture.")
        return get_response(request)

    return handle


def refuse_truncated_bodies(get_response: Handler) -> Handler:
    """Refuse a body that is shorter than its Content-Length. gunicorn and Django both accept one.

    Half of a form is still a valid form, in which a bid of 1500 may have become 15.
    """

    def handle(request: HttpRequest) -> HttpResponseBase:
        length = int(request.META.get("CONTENT_LENGTH") or 0)
        # A larger body is either refused later or is an upload, which is not kept in memory.
        if 0 < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE and len(request.body) < length:
            raise BadRequest("The connection closed before the whole form had come.")
        return get_response(request)

    return handle
