from django.http import HttpResponse

from clubs.pages import Visit, game_page
from leagues.views.roundup import list_fixtures


@game_page
def fixtures(visit: Visit) -> HttpResponse:
    return list_fixtures(visit, "Fixtures", season=visit.game.open_session.season)


@game_page
def match(visit: Visit, fixture: int) -> HttpResponse:
    return list_fixtures(visit, "Match", number=fixture)


@game_page
def competition(visit: Visit, season: int, key: str) -> HttpResponse:
    return list_fixtures(visit, "Competition", season=season, competition__key=key)
