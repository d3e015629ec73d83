from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from clubs.pages import Visit, game_page


@game_page
def player_page(visit: Visit, player: int) -> HttpResponse:
    found = get_object_or_404(visit.game.players, number=player)
    return visit.render("players/player.html", {"player": found})
