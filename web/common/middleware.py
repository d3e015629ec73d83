"""Guards that hold for every route, so that a new page needn't remember them."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import add_never_cache_headers

Handler = Callable[[HttpRequest], HttpResponseBase]


def keep_out_of_caches(get_response: Handler) -> Handler:
    """Even a public page may show readers their own votes or offers, and people share browsers."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES:
            add_never_cache_headers(response)
        return response

    return handle


def limit_uploads(get_response: Handler) -> Handler:
    """Django's limit leaves files out, and it stores them before any view can refuse them."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if request.content_type == "multipart/form-data":
            length = int(request.META.get("CONTENT_LENGTH") or 0)
            if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not request.user.is_staff:
                raise RequestDataTooBig("Only GMs upload files.")
        return get_response(request)

    return handle
