"""Reading a posted order form, and holding on to it while its sender logs in again."""

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware

from matches.forms.values import Values

MOST_CHARACTERS = 100_000  # A full form has about a fifth as many.
HELD = "unsent_orders"


def is_background(request: HttpRequest) -> bool:
    """Whether the page's script is asking, and not the browser."""
    return request.headers.get("X-Requested-With") == "fetch"


def posted_values(request: HttpRequest) -> Values:
    values = {k: v for k, v in request.POST.lists() if k not in ("csrfmiddlewaretoken", "do")}
    if sum(len(name) + sum(map(len, each)) for name, each in values.items()) > MOST_CHARACTERS:
        raise BadRequest("This is far longer than any order form.")
    return values


def has_current_token(request: HttpRequest) -> bool:
    """The usual CSRF check, made here so that a failure can show the form again."""
    check = CsrfViewMiddleware(lambda _: HttpResponse())
    return check.process_view(request, lambda _: HttpResponse(), (), {}) is None


def ask_for_login(request: HttpRequest) -> HttpResponse:
    """Logging in keeps what the anonymous session holds."""
    if is_background(request):
        return HttpResponse(status=401)
    is_form = "match" in request.POST and has_current_token(request)
    if is_form and ratelimit.consume(request, action="keep_form"):
        request.session[HELD] = {"path": request.path, "values": posted_values(request)}
        text = "Your login had expired, so nothing was sent. Log in, and your form will be waiting."
        messages.warning(request, text)
    return redirect_to_login(request.path)


def held_values(request: HttpRequest) -> Values | None:
    if request.session.get(HELD, {}).get("path") != request.path:
        return None
    values: Values = request.session.pop(HELD)["values"]
    return values
