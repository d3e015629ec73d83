"""The leaders in each statistic, by season and competition."""

from django.http import Http404, HttpResponse

from leagues.models import Game
from matches.leaders.boards import Board
from matches.leaders.contestants import Contestant, all_time_contestants, season_contestants
from web.common.leader_boards import boards_of, players_of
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
    calendar = calendar_or_404(game, season, with_past=True)
    played_here = game.competitions.filter(season__gte=calendar.first_season)
    held = list(played_here.exclude(kind="friendly").defer("detail"))
    competitions = [each for each in held if all_time or each.season == calendar.season]
    # These cover every season, so the chosen competition stays valid in another season.
    names = {each.key: each.name for each in held}
    key = asked.get("competition", "")
    if key and key not in names:
        raise Http404
    if all_time:
        everyone = all_time_contestants(game, key)
    else:
        everyone = season_contestants(game, calendar.season, key)
    boards = boards_of(game, max(calendar.season, calendar.first_season), everyone)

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
        "seasons": seasons_with_figures(game, calendar.seasons, calendar.first_season),
        "all_time": all_time,
        "competitions": {each.key: each.name for each in competitions},
        "competition": names.get(key),
        "key": key,
        "whole": whole,
        "page_obj": page,
        "boards": _named(request, rankings) if everyone else [],
    }
    return request.render("public/matches/leaders.html", context)


def seasons_with_figures(game: Game, seasons: list[int], first_played_here: int) -> list[int]:
    """An earlier season has leaders only if the careers sheet had rows for it."""
    if seasons[-1] == first_played_here:
        return seasons
    listed = set(game.playertotals.order_by().values_list("season", flat=True).distinct())
    return [each for each in seasons if each >= first_played_here or each in listed]


def _named(
    request: GameRequest, rankings: list[tuple[Board, Ranking]]
) -> list[tuple[Board, list[object]]]:
    shown = [each for _, ranking in rankings for _, each in ranking]
    players = players_of(shown)
    clubs = request.game.clubs.defer("detail").in_bulk({each.club for each in shown if each.club})
    return [
        (
            board,
            [
                (place, players[player], clubs.get(club), [c.text(figures) for c in board.columns])
                for place, (player, club, figures) in ranking
            ],
        )
        for board, ranking in rankings
    ]
