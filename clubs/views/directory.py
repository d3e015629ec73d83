from django.http import HttpResponse

from clubs.pages import Visit, game_page


@game_page
def club_list(visit: Visit) -> HttpResponse:
    return visit.render("clubs/list.html", {"clubs": visit.game.clubs.filter(active=True)})
