"""What a solo game adds to pages that every game has: a hint above, and the next step below."""

from django import template
from django.template.loader import render_to_string

from leagues.documents import to_data
from leagues.seasons import season_settings
from matches.queries import involving
from web.common.guide_tables import printable
from web.common.requests import GameRequest

register = template.Library()

HINTED_SESSIONS = 4
MATCH_PAGES = ("public:replay", "public:match")


@register.simple_tag
def hint(request: GameRequest) -> str:
    """Each rule set's `hints.html` has the words, by the name of the page's route."""
    game, route = request.game, request.http.resolver_match
    if route is None or game.turn >= HINTED_SESSIONS:
        return ""
    context = {
        "game": game,
        "page": route.view_name,
        "session": game.open_session.number,
        "s": printable(to_data(season_settings(game))),
    }
    text = render_to_string(f"{game.rules}/hints.html", context)
    return text if text.strip() else ""


@register.inclusion_tag("desk/solo/next_step.html")
def next_step(request: GameRequest) -> dict[str, object]:
    """Leads through the club's matches of the last session, and then back to the desk."""
    game, club, route = request.game, request.own_club, request.http.resolver_match
    last = game.last_played
    if not (club and route and last):
        return {}
    if route.view_name == "public:session":
        is_last = (route.kwargs["season"], route.kwargs["session"]) == last.key
        return {"game": game} if is_last else {}
    if route.view_name in MATCH_PAGES:
        own = game.fixtures.filter(involving(club), match__turn=game.turn).order_by("match__pk")
        numbers = list(own.values_list("number", flat=True))
        if (shown := route.kwargs["fixture"]) in numbers:
            place = numbers.index(shown) + 1
            following = numbers[place] if place < len(numbers) else None
            return {"game": game, "place": place, "count": len(numbers), "following": following}
    return {}
