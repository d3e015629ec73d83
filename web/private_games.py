"""Keeps everyone but its members out of a private game.

Every address of a game has a part called `slug`, so a new route is private with no more work.
"""

from collections.abc import Mapping

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin

from clubs.members import may_see
from leagues.feed_keys import feed_key_holder
from leagues.models import Game
from web.api.protocol import private_game, token_of

FEEDS = ("public:feed", "public:deadlines")
MEMBERS_ONLY = "This game is private. Only its GMs, managers and stand-ins can see it."
OLD_FEED = "This address no longer works. A member can find a new one on their Settings tab."


class PrivateGamesMiddleware(MiddlewareMixin):
    """Goes after the middleware that keeps a form whose author's login has expired.

    It sets `request.game`, so that the view needs no query of its own, and `request.may_see_game`.
    """

    def process_view(
        self, request: HttpRequest, view: object, args: object, parts: Mapping[str, object]
    ) -> HttpResponse | None:
        game = Game.objects.filter(slug=parts["slug"]).first() if "slug" in parts else None
        if game is None:
            return None
        assert request.resolver_match
        route = request.resolver_match.view_name
        vars(request).update(game=game, may_see_game=not game.private)
        if not game.private:
            return None

        if route.startswith("api:"):
            token = token_of(request)
            if token is None or token.game_id != game.pk:
                return private_game(has_token=False)
            return None if may_see(game, token.user) else private_game(has_token=True)
        if route in FEEDS and "key" in request.GET:
            user = feed_key_holder(game, request.GET["key"])
            if not (user and may_see(game, user)):
                raise PermissionDenied(OLD_FEED)
        elif may_see(game, request.user):
            vars(request).update(may_see_game=True)
        elif not _is_way_in(request, game, route, parts):
            if request.user.is_authenticated:
                raise PermissionDenied(MEMBERS_ONLY)
            return redirect_to_login(request.get_full_path())
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """A program has no login cookie, which is what keeps a page out of shared caches."""
        game = getattr(request, "game", None)
        if game and game.private:
            patch_cache_control(response, private=True)
        return response


def _is_way_in(request: HttpRequest, game: Game, route: str, parts: Mapping[str, object]) -> bool:
    """Whether this is one of the pages by which someone becomes a member."""
    match route:
        case "public:join":
            return game.invitations.filter(token=parts["token"]).exists()
        case "public:application":
            return game.applications.filter(token=parts["token"]).exists()
        case "admin:adopt":
            return request.user.is_superuser and not (game.is_solo or game.gms.exists())
    return False
