from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from clubs.pages import Visit, game_page


@game_page
def club_page(visit: Visit, club: int) -> HttpResponse:
    return visit.render(
        "clubs/club.html", {"club": get_object_or_404(visit.game.clubs, number=club)}
    )
