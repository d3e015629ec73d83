"""Who may call, how often, and how a call is refused."""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework import authentication, exceptions, throttling, views
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from engine.problems import Problem, Refused
from leagues.models import Token
from leagues.rate_limits import MINUTE, Busy, RateLimit
from leagues.tokens import use_token
from matches.versions import NewerVersion

WRITES_A_MINUTE = 60


class BearerToken(authentication.TokenAuthentication):
    """The only way in. A login's cookie counts for nothing, so no other site can borrow it."""

    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        if token := use_token(key):
            return token.user, token
        raise exceptions.AuthenticationFailed("That token is unknown, or has been revoked.")


def token_of(request: HttpRequest) -> Token | None:
    """The valid token that came with a call which does not always need one."""
    try:
        found = BearerToken().authenticate(Request(request))
    except exceptions.AuthenticationFailed:
        return None
    return found[1] if found else None


class WriteLimit(throttling.BaseThrottle):
    """Every version is kept for ever, so a bot that is stuck in a loop must be stopped."""

    seconds = 0

    def allow_request(self, request: Request, view: views.APIView) -> bool:
        if request.method not in SAFE_METHODS:
            self.seconds = RateLimit(WRITES_A_MINUTE, MINUTE).consume(f"api:{request.user.pk}")
        return not self.seconds

    def wait(self) -> int:
        return self.seconds


def listed(problems: list[Problem]) -> list[dict[str, str]]:
    return [{"field": each.field, "message": each.message} for each in problems]


def answer_refusal(error: Exception, context: dict[str, object]) -> Response | None:
    """Whatever its cause, a refusal is a list of problems."""
    if isinstance(error, Refused):
        body = {"problems": listed(error.problems)}
        if isinstance(error, Busy):
            return Response(body, 429, headers={"Retry-After": str(error.seconds)})
        return Response(body, 409 if isinstance(error, NewerVersion) else 422)
    response = views.exception_handler(error, context)
    if response is not None:
        is_by_field = isinstance(error, exceptions.ValidationError)
        detail = response.data if is_by_field else response.data["detail"]
        response.data = {"problems": listed(list(_flattened(detail)))}
    return response


@csrf_exempt
def no_such_address(request: HttpRequest) -> JsonResponse:
    return _problem(404, "The API has no such address. /api/v1/docs/ lists them.")


def private_game(*, has_token: bool) -> JsonResponse:
    text = "This game is private. Send a token that one of its present members made for it."
    return _problem(403, text) if has_token else _problem(401, text, {"WWW-Authenticate": "Bearer"})


def server_fault(*, busy: bool) -> JsonResponse:
    """The API's form of the error page."""
    if busy:
        return _problem(
            503, "The database is busy or down. Try again shortly.", {"Retry-After": "5"}
        )
    return _problem(500, "Something went wrong on the site. Its log has the details.")


def _problem(status: int, text: str, headers: dict[str, str] | None = None) -> JsonResponse:
    return JsonResponse({"problems": listed([Problem("", text)])}, status=status, headers=headers)


def _flattened(detail: object, *path: object) -> Iterator[Problem]:
    if isinstance(detail, str):
        yield Problem(".".join(str(part) for part in path if part != "non_field_errors"), detail)
    elif isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _flattened(inner, *path, name)
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _flattened(inner, *path, *([] if isinstance(inner, str) else [index]))
