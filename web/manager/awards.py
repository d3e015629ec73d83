"""The Manager's award races, ranked as the awards will be."""

from django.http import HttpResponse

from engine.manager.season.awards import rank_contenders
from engine.manager.season.leagues import league_title
from engine.manager.season.records import PlayerRecord
from engine.manager.settings import Settings
from leagues.documents import from_data
from matches.standings import standings
from web.common.requests import GameRequest, game_page
from web.common.rule_sets import require_rules
from web.common.url_params import calendar_or_404

CONTENDERS = 5


@game_page
def awards(request: GameRequest, season: int | None = None) -> HttpResponse:
    game = request.game
    require_rules(game, "manager")
    calendar = calendar_or_404(game, season)
    stored = game.seasons.get(number=calendar.season)
    records = from_data(dict[int, PlayerRecord], stored.records or {})
    settings = from_data(Settings, stored.settings)
    rows = list(standings(game.competitions.filter(season=stored.number, kind="division")))
    clubs = {row.club.number: row.club for row in rows}
    leagues = {row.club.number: row.competition.league or 1 for row in rows}
    played = {row.club.number: row.played for row in rows}
    races = rank_contenders(records, played, leagues, settings) if records else {}
    winners = dict(game.honours.filter(season=stored.number).values_list("title", "player__number"))
    shown = []
    for (league, award), race in races.items():
        title = league_title(league, award.title, leagues=len(set(leagues.values())))
        # A tie is settled at random, so the winner may not be the first in the list.
        winner = [each for each in race if each.player == winners.get(title)]
        ranked = winner + [each for each in race if each not in winner]
        leading = [(each, clubs[each.record.club]) for each in ranked[:CONTENDERS]]
        shown.append((title, award.measure, leading, bool(winner)))
    context = {
        "calendar": calendar,
        "races": shown,
        "share": settings.season.qualifying_minutes_percent,
    }
    return request.render("manager/awards.html", context)
