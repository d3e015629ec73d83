"""Keeps a page's cost from depending on how deep in the stack it is drawn.

CPython holds frames in blocks of 16 KB, and gives a block back to the system as soon as it is
empty. A template's loop that runs across the edge of one maps and frees it hundreds of times,
which can add half to the page's cost (https://github.com/python/cpython/issues/142183).
"""

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from web.common.middleware import Handler

# A block is doubled until its first frame fits. So a frame of just over 128 KB gets one of 256,
# and the whole request runs in the other half.
SLOTS = 128 * 1024 // 8


def one_block_of_frames(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponseBase:
        return get_response(request)

    handle.__code__ = handle.__code__.replace(co_stacksize=SLOTS)
    return handle
