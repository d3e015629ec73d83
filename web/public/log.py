"""The public log of what the GMs have done."""

from django.http import HttpResponse

from web.common.requests import Visit, game_page

PER_PAGE = 50


@game_page
def game_log(visit: Visit) -> HttpResponse:
    page = visit.page_of(visit.game.log.all(), PER_PAGE)
    return visit.render("public/log.html", {"page_obj": page, "gms": visit.game.gms.all()})
