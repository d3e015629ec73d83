"""Reading a posted order form."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest

from web.common import form_author
from web.common.orders.values import Values

MAX_CHARACTERS = 100_000  # A full form has about a fifth as many.
NOT_KEPT = ("csrfmiddlewaretoken", form_author.FIELD, "do")


def is_background(request: HttpRequest) -> bool:
    """Whether the page's script is asking, and not the browser."""
    return request.headers.get("X-Requested-With") == "fetch"


def posted_values(request: HttpRequest) -> Values:
    values = {name: each for name, each in request.POST.lists() if name not in NOT_KEPT}
    if sum(len(name) + sum(map(len, each)) for name, each in values.items()) > MAX_CHARACTERS:
        raise BadRequest("This is far longer than any order form.")
    return values
