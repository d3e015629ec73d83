"""A session's page, which shows its fixtures until it is played and its zine afterwards."""

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect

from leagues.models import Session
from leagues.seasons import first_session
from matches.models import Fixture
from matches.queries import listed
from web.common.requests import GameRequest, game_page
from web.common.url_params import calendar_or_404
from web.public.zine import zine_context
from zine.press import press_of


@game_page
def session_page(request: GameRequest, season: int, session: int) -> HttpResponse:
    game = request.game
    row, fixtures, context = _session(request, season, session)
    context["has_auction"] = game.lots.filter(season=season, session=session).exists()
    context["press"] = press_of(game, (season, session), row)
    if row is None or not row.played_at:
        return request.render("public/session.html", context)
    return request.render("public/zine/issue.html", context | zine_context(request, row, fixtures))


@game_page
def latest_issue(request: GameRequest) -> HttpResponse:
    """Before the first run there is none, so this leads to the session that will have the first."""
    return redirect(request.game.last_played or request.game.open_session)


@game_page
def replays(request: GameRequest, season: int, session: int) -> HttpResponse:
    """Links to a session's replays. If it had no matches, use the last session that had some."""
    game = request.game
    row, fixtures, context = _session(request, season, session)
    if not any(fixture.played for fixture in fixtures):
        until_then = Q(fixture__season__lt=season) | Q(
            fixture__season=season, fixture__session__lt=session
        )
        earlier = game.matches.filter(until_then).order_by("-pk")
        latest = earlier.values_list("fixture__season", "fixture__session").first()
        if latest and row and row.played_at:
            return redirect("public:replays", game.slug, *latest)
        context["latest"] = latest
    return request.render("public/replays.html", context)


def _session(
    request: GameRequest, season: int, number: int
) -> tuple[Session | None, list[Fixture], dict[str, object]]:
    """The session's row if it has opened, its fixtures, and the context that both pages share."""
    game = request.game
    calendar = calendar_or_404(game, season)
    planned = calendar.session(number)
    row = game.sessions.filter(season=season, number=number).first()
    fixtures = list(listed(game.fixtures.filter(season=season, session=number)))
    context = {"calendar": calendar, "planned": planned, "session": row, "fixtures": fixtures}
    context["before_the_move"] = row is None and (season, number) < first_session(game)
    return row, fixtures, context
