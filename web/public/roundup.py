"""A session's page, which shows its fixtures until it is played and its round-up afterwards."""

from itertools import groupby

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect

from leagues.models import Session
from leagues.seasons import first_session
from matches.models import Fixture
from matches.queries import listed
from matches.standings import Table, tables, tables_with_movement
from web.common.requests import GameRequest, game_page
from web.common.url_params import calendar_or_404
from web.public.news import news


@game_page
def roundup(request: GameRequest, season: int, session: int) -> HttpResponse:
    game = request.game
    row, fixtures, context = _session(request, season, session)
    context["has_auction"] = game.lots.filter(season=season, session=session).exists()
    before = context["before"] = request.http.GET.get("tables") == "before"
    shown: list[Table] = []
    if row and row.played_at:
        changed = game.competitions.filter(
            pk__in={f.competition_id for f in fixtures if not f.stage}
        )
        shown = tables(changed, row.turn) if before else tables_with_movement(changed, row.run_turn)
        context["news"] = news(game, row.run_turn, in_run=True)
        context["later_news"] = news(game, row.run_turn, in_run=False)
    sections = [
        (list(matches), [table for table in shown if table.competition.pk == competition])
        for competition, matches in groupby(fixtures, lambda fixture: fixture.competition_id)
    ]
    context["with_tables"] = [section for section in sections if section[1]]
    context["without_tables"] = [matches for matches, beside in sections if not beside]
    return request.render("public/roundup.html", context)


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
