"""A session's page: its round-up once played, and until then its fixtures."""

from typing import Any

from django.http import HttpResponse

from clubs.pages import Visit, game_page
from leagues.calendars import calendar_or_404
from leagues.news import news
from matches.listings import listed
from matches.standings import tables_with_movement


@game_page
def roundup(visit: Visit, season: int, session: int) -> HttpResponse:
    game, context = visit.game, _session(visit, season, session)
    context["has_auction"] = game.lots.filter(season=season, session=session).exists()
    if (row := context["session"]) and row.played_at:
        changed = {each.competition_id for each in context["fixtures"] if not each.stage}
        context |= {
            "tables": tables_with_movement(game.competitions.filter(pk__in=changed), row.run_turn),
            "news": list(news(game, row.run_turn, in_run=True).items()),
            "later_news": list(news(game, row.run_turn, in_run=False).items()),
        }
    return visit.render("leagues/roundup.html", context)


@game_page
def replays(visit: Visit, season: int, session: int) -> HttpResponse:
    return visit.render("leagues/replays.html", _session(visit, season, session))


def _session(visit: Visit, season: int, number: int) -> dict[str, Any]:
    game = visit.game
    calendar = calendar_or_404(game, season)
    return {
        "calendar": calendar,
        "planned": calendar.session(number),
        "session": game.sessions.filter(season=season, number=number).first(),
        "fixtures": list(listed(game.fixtures.filter(season=season, session=number))),
    }
