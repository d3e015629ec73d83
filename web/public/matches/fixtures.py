"""A season's fixtures and results, a session or a club at a time."""

from django.http import Http404, HttpResponse

from matches.queries import involving, listed
from web.common.requests import GameRequest, game_page
from web.common.url_params import calendar_or_404, chosen_number, chosen_session


@game_page
def fixtures(request: GameRequest, season: int | None = None) -> HttpResponse:
    game = request.game
    calendar = calendar_or_404(game, season)
    all_season = game.fixtures.filter(season=calendar.season)
    clubs = game.clubs.defer("detail").order_by("name")
    context = {"calendar": calendar, "clubs": clubs}

    if (number := chosen_number(request, "club")) is not None:
        club = next((each for each in clubs if each.number == number), None)
        if club is None:
            raise Http404
        context |= {"club": club, "fixtures": listed(all_season.filter(involving(club)))}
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
