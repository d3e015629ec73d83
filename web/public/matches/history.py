"""Pages that cover every season: the roll of honour, past seasons and managers' records."""

from collections.abc import Iterator

from django.db.models import Case, Count, F, Sum, When
from django.http import HttpResponse

from leagues.models import Game
from leagues.seasons import first_session, season_numbers
from matches.careers import careers
from matches.models import Honour
from web.common.requests import GameRequest, game_page
from web.public.matches.leaders import seasons_with_figures


def _honours(game: Game) -> list[Honour]:
    """Clubs' honours come before players'. The order is then divisions, cups and ballots."""
    keys = game.competitions.order_by(Case(When(kind="division", then=0), default=1), "order")
    ranks = {key: n for n, key in enumerate(dict.fromkeys(keys.values_list("key", flat=True)))}
    won = game.honours.select_related("club", "player").defer("club__detail", "player__detail")
    return sorted(
        won,
        key=lambda each: (bool(each.player_name), ranks.get(each.competition, len(ranks))),
    )


@game_page
def honours(request: GameRequest) -> HttpResponse:
    rolls: dict[str, list[Honour]] = {}
    for honour in _honours(request.game):
        rolls.setdefault(honour.series, []).append(honour)
    for roll in rolls.values():
        roll.sort(key=lambda each: -each.season)
    return request.render("public/matches/honours.html", {"rolls": list(rolls.values())})


@game_page
def seasons(request: GameRequest) -> HttpResponse:
    game = request.game
    played = game.fixtures.exclude(home_goals=None).exclude(competition__kind="friendly")
    totals = (
        played.order_by()
        .values("season")
        .annotate(matches=Count("pk"), goals=Sum(F("home_goals") + F("away_goals")))
    )
    figures = {row["season"]: (row["matches"], row["goals"]) for row in totals}
    first = first_session(game)[0]
    held = season_numbers(game)
    with_figures = seasons_with_figures(game, held, first)
    winners: dict[int, list[Honour]] = {season: [] for season in held}
    for honour in _honours(game):
        if not honour.player_name and (honour.competition or honour.season < first):
            winners.setdefault(honour.season, []).append(honour)
    for honour in _table_toppers(game, first):
        if all(each.competition != honour.competition for each in winners[honour.season]):
            winners[honour.season].append(honour)
    rows = [
        {
            "number": season,
            "before_the_move": season < first,
            "has_competitions": season in held,
            "has_leaders": season in with_figures,
            "figures": figures.get(season, (0, 0)),
            "winners": winners[season],
        }
        for season in sorted(winners, reverse=True)
    ]
    return request.render("public/matches/seasons.html", {"seasons": rows})


def _table_toppers(game: Game, first_season: int) -> Iterator[Honour]:
    """The top club of each earlier table. It has no honour, since results may be missing."""
    tops = game.standings.filter(
        place=1, competition__kind="division", competition__season__lt=first_season
    )
    for row in tops.select_related("club", "competition"):
        division = row.competition
        title = f"Top of {division}"
        yield Honour(season=division.season, title=title, club=row.club, competition=division.key)


@game_page
def managers(request: GameRequest) -> HttpResponse:
    found = careers(request.game)
    context = {"careers": found, "spoons": any(career.wooden_spoons for career in found)}
    return request.render("public/matches/managers.html", context)
