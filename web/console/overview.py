"""The console's front page, and the list of a GM's games."""

from django.db.models import Max
from django.http import HttpRequest, HttpResponse

from leagues.models import Game
from leagues.rolls import has_earlier_rolls
from matches.absence import excused_clubs
from matches.closed_orders import closed_clubs
from matches.missing_orders import clubs_owing_orders, missing_clubs
from matches.models import Orders
from web.common.requests import GameRequest, logged_in_user
from web.console.alerts import alerts
from web.console.pages import gm_page


def games_run(request: HttpRequest) -> list[dict[str, object]]:
    return [
        {
            "game": game,
            "missing": missing_clubs(game).count(),
            "alerts": sum(alert.level != "info" for alert in alerts(game)),
        }
        for game in logged_in_user(request).games_run.all()
    ]


@gm_page
def console(request: GameRequest) -> HttpResponse:
    game, session = request.game, request.game.open_session
    versions = Orders.objects.filter(club__game=game, season=session.season, session=session.number)
    complete = versions.exclude(club__in=missing_clubs(game))
    sent = dict(complete.values_list("club").annotate(Max("sent_at")))
    owing = [
        (club, sent.get(club.pk)) for club in clubs_owing_orders(game).select_related("manager")
    ]
    return request.render(
        "console/console.html",
        {
            "session": session,
            "last": game.last_played,
            "playing": game.status == Game.Status.RUNNING
            and (session.forced or session.is_closed(request.arrived)),
            "undone": session.was_undone,
            "keeps_dice": session.was_undone and has_earlier_rolls(game, session.key),
            "closed": set(closed_clubs(game, session.key).values_list("pk", flat=True)),
            "alerts": alerts(game),
            "owing": sorted(owing, key=lambda row: row[1] is not None),
            "sent": sum(at is not None for _, at in owing),
            "managers": game.clubs.exclude(manager=None).count(),
            "away": set(excused_clubs(game).values_list("pk", flat=True)),
        },
    )
