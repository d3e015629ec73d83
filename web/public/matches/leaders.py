"""The leaders in each statistic, by season and competition."""

from django.http import Http404, HttpResponse

from matches.leaders.boards import Board
from matches.leaders.contestants import Contestant, all_time_contestants, contestants
from players.models import Player
from web.common.leader_boards import boards_of
from web.common.requests import GameRequest, game_page
from web.common.url_params import calendar_or_404

TOP, PLAYERS_A_PAGE = 10, 50
Ranking = list[tuple[int, Contestant]]


@game_page
def leaders(
    request: GameRequest, season: int | None = None, all_time: bool = False
) -> HttpResponse:
    """The top of every board, or the whole of the one that `board` names."""
    game, asked = request.game, request.http.GET
    calendar = calendar_or_404(game, season)
    held = list(game.competitions.exclude(kind="friendly").defer("detail"))
    competitions = [each for each in held if all_time or each.season == calendar.season]
    # These cover every season, so the chosen competition stays valid in another season.
    names = {each.key: each.name for each in held}
    key = asked.get("competition", "")
    if key and key not in names:
        raise Http404
    if all_time:
        everyone = all_time_contestants(game, key)
    else:
        everyone = contestants(each for each in competitions if key in ("", each.key))
    boards = boards_of(game, calendar.season, everyone)

    page, whole = None, boards.get(asked.get("board", ""))
    if whole:
        page = request.page_of(whole.ranking(everyone), PLAYERS_A_PAGE)
        rankings = [(whole, list(page))]
    elif asked.get("board"):
        raise Http404
    else:
        rankings = [(board, board.ranking(everyone)[:TOP]) for board in boards.values()]
    context = {
        "calendar": calendar,
        "all_time": all_time,
        "competitions": {each.key: each.name for each in competitions},
        "competition": names.get(key),
        "key": key,
        "whole": whole,
        "page_obj": page,
        "boards": _named(request, rankings) if everyone else [],
    }
    return request.render("public/matches/leaders.html", context)


def _named(
    request: GameRequest, rankings: list[tuple[Board, Ranking]]
) -> list[tuple[Board, list[object]]]:
    shown = [each for _, ranking in rankings for _, each in ranking]
    players = Player.objects.only("number", "name").in_bulk({each.player for each in shown})
    clubs = request.game.clubs.defer("detail").in_bulk({each.club for each in shown})
    return [
        (
            board,
            [
                (place, players[player], clubs[club], [c.text(figures) for c in board.columns])
                for place, (player, club, figures) in ranking
            ],
        )
        for board, ranking in rankings
    ]
