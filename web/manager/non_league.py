"""The page of released players who wait in the non-league."""

from django.http import HttpResponse

from auctions.state import load_season
from clubs.models import Club
from engine.manager.market.rules import guide_value
from engine.manager.state import Game
from players.models import Player
from web.common.requests import GameRequest, game_page
from web.common.rule_sets import require_rules


@game_page
def non_league(request: GameRequest) -> HttpResponse:
    game = request.game
    require_rules(game, "manager")
    released = game.players.filter(status=Player.Status.FREE).order_by("-skill")
    state = load_season(game, released).as_type(Game)
    clubs: dict[int | None, Club] = {club.number: club for club in game.clubs.all()}
    rows = [
        (player, clubs.get(player.released_by), guide_value(state, player))
        for player in state.free_players
    ]
    return request.render("manager/non_league.html", {"rows": rows})
