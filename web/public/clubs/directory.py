"""Every club, division by division."""

from django.http import HttpResponse

from clubs.models import Club
from web.common.requests import GameRequest, game_page

OUTSIDE, GONE = "Non-league", "Former clubs"


@game_page
def club_list(request: GameRequest) -> HttpResponse:
    game = request.game
    divisions = game.competitions.filter(season=game.open_session.season, kind="division")
    names = {(each.league, each.division): each.name for each in divisions.defer("detail")}
    groups: dict[str, list[Club]] = {name: [] for name in (*names.values(), OUTSIDE, GONE)}
    for club in game.clubs.select_related("manager").defer("detail").order_by("name"):
        place = names.get((club.league, club.division), OUTSIDE)
        groups[place if club.active else GONE].append(club)
    return request.render(
        "public/clubs/list.html", {"groups": [each for each in groups.items() if each[1]]}
    )
