"""A season's fixtures and results, a session or a club at a time."""

from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from matches.models import Fixture
from matches.queries import involving, listed
from web.common.requests import GameRequest, game_page
from web.common.url_params import calendar_or_404, chosen_number, chosen_session

PAST_MATCHES_A_PAGE = 140


@game_page
def fixtures(request: GameRequest, season: int | None = None) -> HttpResponse:
    game = request.game
    calendar = calendar_or_404(game, season, with_past=True)
    all_season = game.fixtures.filter(season=calendar.season)
    clubs = game.clubs.defer("detail").order_by("name")
    playing = Q(pk__in=all_season.values("home")) | Q(pk__in=all_season.values("away"))
    offered = clubs.filter(playing if calendar.before_the_move else playing | Q(active=True))
    context = {"calendar": calendar, "clubs": offered}

    if (number := chosen_number(request, "club")) is not None:
        club = get_object_or_404(clubs, number=number)
        context |= {"club": club, "fixtures": listed(all_season.filter(involving(club)))}
        return request.render("public/matches/fixtures.html", context)

    if calendar.before_the_move:
        context |= _by_competition(request, all_season)
        return request.render("public/matches/fixtures.html", context)

    numbers = sorted(all_season.order_by().values_list("session", flat=True).distinct())
    coming = all_season.filter(home_goals=None).order_by("session")
    session = chosen_session(request, numbers, coming.values_list("session", flat=True).first())
    context |= {
        "sessions": numbers,
        "session": None if session is None else calendar.session(session),
        "fixtures": [] if session is None else listed(all_season.filter(session=session)),
    }
    return request.render("public/matches/fixtures.html", context)


def _by_competition(request: GameRequest, season: QuerySet[Fixture]) -> dict[str, object]:
    """A season before the league moved here has no calendar of sessions."""
    held = request.game.competitions.filter(pk__in=season.values("competition")).defer("detail")
    key = request.http.GET.get("competition")
    shown = next((each for each in held if key in (None, each.key)), None)
    if shown is None and key is not None:
        raise Http404
    page = request.page_of(listed(season.filter(competition=shown)), PAST_MATCHES_A_PAGE)
    return {"competitions": held, "competition": shown, "page_obj": page, "fixtures": page}
