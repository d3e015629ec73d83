"""The league's record book."""

from django.http import HttpResponse

from analysis.reading import is_ready
from analysis.records.reading import standing
from clubs.models import Club
from leagues.models import Game
from web.common.requests import GameRequest, game_page


def book_context(game: Game, club: Club | None) -> dict[str, object]:
    marks = standing(game.marks.filter(book=club))
    return {"marks": marks, "up_to_date": is_ready(game, game.turn)}


@game_page
def records(request: GameRequest) -> HttpResponse:
    return request.render("public/matches/records.html", book_context(request.game, None))
