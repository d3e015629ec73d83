from django.http import HttpResponse

from clubs.pages import Visit, game_page
from leagues.views.roundup import list_fixtures


@game_page
def front_page(visit: Visit) -> HttpResponse:
    session = visit.game.open_session
    return list_fixtures(visit, visit.game.name, season=session.season, session=session.number)
