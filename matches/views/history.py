"""The long view: the roll of honour, past seasons and managers' records."""

from django.db.models import Count, F, QuerySet, Sum
from django.http import HttpResponse

from clubs.pages import Visit, game_page
from leagues.models import Game
from matches.manager_records import careers
from matches.models import Honour


def _honours(game: Game) -> QuerySet[Honour]:
    honours = game.honours.select_related("club", "player")
    return honours.defer("club__detail", "player__detail").order_by("-season", "pk")


@game_page
def honours(visit: Visit) -> HttpResponse:
    """Title by title: competitions in the order of the tables' tabs, and then the awards."""
    game = visit.game
    order = dict(game.competitions.values_list("key", "order"))
    rolls: dict[str, list[Honour]] = {}
    for honour in _honours(game):
        rolls.setdefault(honour.title, []).append(honour)

    def precedence(roll: list[Honour]) -> tuple[bool, int]:
        return roll[0].player_id is not None, order.get(roll[0].competition, len(order))

    return visit.render("matches/honours.html", {"rolls": sorted(rolls.values(), key=precedence)})


@game_page
def seasons(visit: Visit) -> HttpResponse:
    game = visit.game
    played = game.fixtures.exclude(home_goals=None).exclude(competition__kind="friendly")
    totals = played.order_by().values_list("season")
    totals = totals.annotate(matches=Count("pk"), goals=Sum(F("home_goals") + F("away_goals")))
    figures = {season: (matches, goals) for season, matches, goals in totals}
    winners: dict[int, list[Honour]] = {}
    for honour in _honours(game).filter(player=None).exclude(competition=""):
        winners.setdefault(honour.season, []).append(honour)
    rows = [
        (season, *figures.get(season, (0, 0)), winners.get(season, []))
        for season in game.seasons.order_by("-number").values_list("number", flat=True)
    ]
    return visit.render("matches/seasons.html", {"seasons": rows})


@game_page
def managers(visit: Visit) -> HttpResponse:
    found = careers(visit.game)
    context = {"careers": found, "spoons": any(career.wooden_spoons for career in found)}
    return visit.render("matches/managers.html", context)
