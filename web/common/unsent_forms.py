"""Keeps a form that was sent after its login had ended, for the person who filled it in.

The form waits in the session, which a login carries over. Its author is then offered a button
that posts the same fields to the same address, so no view needs to know about any of this.
"""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypedDict

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render, resolve_url
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from leagues.rate_limits import HOUR, RateLimit
from web.common.form_author import FIELD, form_author

SESSION_KEY = "unsent_forms"
MAX_FORMS = 5
MAX_CHARACTERS = 200_000  # Several times the longest article or order form.
LIMIT_PER_NETWORK = RateLimit(20, HOUR)  # Without a login, each form stores a new session.
PROSE_FIELDS = ("title", "body", "question", "message", "reason", "note")

LOG_IN = "Your login had expired, so nothing was sent. Log in, and your form will be waiting."
NOT_KEPT = "Your login had ended, so nothing was sent. Please fill in the form again."
SOMEONE_ELSES = "That form was filled in by someone else, so it wasn't used."


class UnsentForm(TypedDict):
    author: int
    action: str
    page: str
    fields: list[tuple[str, str]]
    lost_files: bool  # A session has no room for them.


class UnsentFormsMiddleware(MiddlewareMixin):
    """Goes after the CSRF check, whose failures `web.errors.csrf_failure` sends here too."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponseBase], *_: object
    ) -> HttpResponse | None:
        if request.method != "POST" or getattr(view, "csrf_exempt", False):
            return None
        author = form_author(request)
        if author is None or request.path == reverse("account_logout"):
            return None
        if author != request.user.pk:
            return interrupt(request, author)
        if not _is_from_script(request):
            _forget(request, request.get_full_path())
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """A script would follow a redirect, and draw the login page inside the one that is open."""
        to = response.get("Location", "")
        if _is_from_script(request) and to.startswith(resolve_url(settings.LOGIN_URL)):
            return HttpResponse(status=401)
        return response


def interrupt(request: HttpRequest, author: int) -> HttpResponse:
    """Answer a form that was drawn under an earlier login, without acting on it."""
    if _is_from_script(request):
        return HttpResponse(status=401)  # The page is still open, with all that was typed.
    page = _referring_page(request)
    if request.user.is_authenticated and request.user.pk != author:
        messages.warning(request, SOMEONE_ELSES)
        return redirect("public:home")
    if not _keep(request, author, page):
        messages.warning(request, NOT_KEPT)
        return redirect(page)
    if request.user.is_authenticated:
        return redirect("unsent_forms")
    messages.warning(request, LOG_IN)
    return redirect_to_login(reverse("unsent_forms"))


@login_required
def unsent_forms(request: HttpRequest) -> HttpResponse:
    own = [form for form in _kept(request) if form["author"] == request.user.pk]
    if own != _kept(request):
        request.session[SESSION_KEY] = own
        messages.warning(request, SOMEONE_ELSES)
    for form in own:
        if form["action"] == request.POST.get("discard"):
            _forget(request, form["action"])
            return redirect(form["page"])
    if not own:
        return redirect("public:home")
    forms = [
        {**form, "prose": [text for name, text in form["fields"] if text and name in PROSE_FIELDS]}
        for form in own
    ]
    return render(request, "common/unsent_forms.html", {"forms": forms})


def _keep(request: HttpRequest, author: int, page: str) -> bool:
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("csrfmiddlewaretoken", FIELD)
    ]
    if (
        any("password" in name or ("secret" in name and value) for name, value in fields)
        or sum(len(name) + len(value) for name, value in fields) > MAX_CHARACTERS
        or request.path in (reverse("account_logout"), reverse("unsent_forms"))
        or LIMIT_PER_NETWORK.consume(f"unsent-form:{_network(request)}") > 0
    ):
        return False
    action = request.get_full_path()
    _forget(request, action)
    form = UnsentForm(
        author=author, action=action, page=page, fields=fields, lost_files=bool(request.FILES)
    )
    request.session[SESSION_KEY] = [form, *_kept(request)][:MAX_FORMS]
    return True


def _network(request: HttpRequest) -> str:
    """The visitor's IP address. With IPv6, one visitor can use any address of a /64 network."""
    address = ip_address(get_adapter().get_client_ip(request))
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return str(address)


def _kept(request: HttpRequest) -> list[UnsentForm]:
    forms: list[UnsentForm] = request.session.get(SESSION_KEY, [])
    return forms


def _forget(request: HttpRequest, action: str) -> None:
    others = [form for form in _kept(request) if form["action"] != action]
    if others != _kept(request):
        request.session[SESSION_KEY] = others


def _is_from_script(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or request.headers.get("X-Requested-With") == "fetch"


def _referring_page(request: HttpRequest) -> str:
    page = request.headers.get("Referer", "")
    is_ours = "/" in page and url_has_allowed_host_and_scheme(page, request.get_host())
    return page if is_ours else "/"
