"""gunicorn passes on a body that was cut short as if it were whole, and Django doesn't check."""

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from web.common.middleware import Handler


def refuse_cut_forms(get_response: Handler) -> Handler:
    """Half a form still reads as a form, in which a bid of 1500 may have become 15."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        length = int(request.META.get("CONTENT_LENGTH") or 0)
        # Anything larger is refused later, or is a GM's file, which is not held in memory.
        if 0 < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE and len(request.body) < length:
            raise BadRequest("The connection closed before the whole form had come.")
        return get_response(request)

    return handle
