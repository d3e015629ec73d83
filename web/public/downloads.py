"""Files for other programs: CSV for a spreadsheet, and the deadlines for a calendar."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from icalendar import Alarm, Calendar, Event, vDuration

from gamemaster.downloads import DOWNLOADS, download
from leagues.models import Game
from leagues.seasons import season_calendar
from leagues.sessions import chosen_deadlines
from web.common.requests import GameRequest, game_page

ALARM = timedelta(hours=3)
REFRESH = timedelta(hours=6)


@game_page
def csv_file(request: GameRequest, name: str) -> HttpResponse:
    if name not in DOWNLOADS:
        raise Http404
    # Without a byte order mark, Excel reads UTF-8 in the computer's own code page.
    content = download(request.game, name).encode("utf-8-sig")
    disposition = content_disposition_header(True, f"{request.game.slug}-{name}.csv")
    return HttpResponse(
        content,
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@game_page
def deadlines(request: GameRequest) -> HttpResponse:
    game, season = request.game, request.game.open_session.season
    feed = Calendar()
    feed.add("version", "2.0")
    feed.add("prodid", "-//Far Post//Deadlines//EN")
    for name in ("name", "x-wr-calname"):
        feed.add(name, f"{game} deadlines")
    feed.add("refresh-interval", vDuration(REFRESH), parameters={"VALUE": "DURATION"})
    host = urlsplit(settings.SITE_URL).hostname
    # This number only grows, since every move of a deadline adds a log line or a new seed.
    revision = game.log.count() + game.commitments.count()
    for number, name, deadline in _this_season(game):
        is_set = number <= game.open_session.number
        title = f"{game}: {name} deadline" + ("" if is_set else " (expected)")
        event = Event()
        # The id never changes, so a calendar moves a postponed deadline and adds no second one.
        event.add("uid", f"{game.slug}.{season}.{number}@{host}")
        event.add("sequence", revision)
        event.add("dtstamp", request.arrived)
        event.add("dtstart", deadline)
        event.add("summary", title)
        event.add("status", "CONFIRMED" if is_set else "TENTATIVE")
        event.add("transp", "TRANSPARENT")
        event.add("url", settings.SITE_URL + game.get_absolute_url())
        if number >= game.open_session.number:
            alarm = Alarm()
            alarm.add("action", "DISPLAY")
            alarm.add("description", title)
            alarm.add("trigger", -ALARM)
            event.add_component(alarm)
        feed.add_component(event)
    return HttpResponse(feed.to_ical(), content_type="text/calendar; charset=utf-8")


def _this_season(game: Game) -> Iterator[tuple[int, str, datetime]]:
    """The deadlines of the sessions played and, if the game is running, of those to come."""
    session = game.open_session
    for played in game.sessions.filter(season=session.season, turn__lt=game.turn):
        if played.deadline:
            yield played.number, played.name, played.deadline
    deadline = session.deadline
    if game.status == Game.Status.RUNNING and deadline:
        chosen = chosen_deadlines(game)
        for each in season_calendar(game, session.season).values():
            if each.number >= session.number:
                yield each.number, each.name, deadline
                deadline = game.rhythm.deadline_after_run(deadline, chosen.get(each.number + 1))
