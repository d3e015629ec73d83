"""Middleware that protects every route, so that a new view does not have to."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import add_never_cache_headers

Handler = Callable[[HttpRequest], HttpResponseBase]


def keep_out_of_caches(get_response: Handler) -> Handler:
    """Even a public page can show readers their own votes or offers, so don't cache it for them."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES:
            add_never_cache_headers(response)
        return response

    return handle


def limit_uploads(get_response: Handler) -> Handler:
    """Django's size limit does not count files, and it stores them before a view can refuse."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if request.content_type == "multipart/form-data":
            length = int(request.META.get("CONTENT_LENGTH") or 0)
            if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not request.user.is_staff:
                raise RequestDataTooBig("Only GMs upload files.")
        return get_response(request)

    return handle


def refuse_truncated_bodies(get_response: Handler) -> Handler:
    """Refuse a body that is shorter than its Content-Length. gunicorn and Django both accept one.

    Half of a form is still a valid form, in which a bid of 1500 may have become 15.
    """

    def handle(request: HttpRequest) -> HttpResponseBase:
        length = int(request.META.get("CONTENT_LENGTH") or 0)
        # A larger body is either refused later or is a GM's upload, which is not kept in memory.
        if 0 < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE and len(request.body) < length:
            raise BadRequest("The connection closed before the whole form had come.")
        return get_response(request)

    return handle
