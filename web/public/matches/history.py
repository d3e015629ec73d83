"""Pages that cover every season: the roll of honour, past seasons and managers' records."""

from django.db.models import Case, Count, F, Sum, When
from django.http import HttpResponse

from leagues.models import Game
from matches.careers import careers
from matches.models import Honour
from web.common.requests import GameRequest, game_page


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
        rolls.setdefault(honour.title, []).append(honour)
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
    held = set(game.seasons.values_list("number", flat=True))
    winners: dict[int, list[Honour]] = {season: [] for season in held}
    for honour in _honours(game):
        # For the seasons before a league moved to this site, only the honours are known.
        if not honour.player_name and (honour.competition or honour.season not in held):
            winners.setdefault(honour.season, []).append(honour)
    rows = [
        (season, season in held, *figures.get(season, (0, 0)), winners[season])
        for season in sorted(winners, reverse=True)
    ]
    return request.render("public/matches/seasons.html", {"seasons": rows})


@game_page
def managers(request: GameRequest) -> HttpResponse:
    found = careers(request.game)
    context = {"careers": found, "spoons": any(career.wooden_spoons for career in found)}
    return request.render("public/matches/managers.html", context)
