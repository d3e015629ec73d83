"""The public log of what the GMs have done."""

from django.http import HttpResponse

from web.common.requests import GameRequest, game_page

PER_PAGE = 50


@game_page
def game_log(request: GameRequest) -> HttpResponse:
    page = request.page_of(request.game.log.all(), PER_PAGE)
    return request.render("public/log.html", {"page_obj": page, "gms": request.game.gms.all()})
