"""The site's home page."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from clubs.models import Club
from leagues.models import Session


def home(request: HttpRequest) -> HttpResponse:
    """It gives no scores, so that a manager can come this way to a replay."""
    user = request.user
    clubs = Club.objects.filter(manager=user.pk, active=True) if user.is_authenticated else []
    own = {club.game_id: club for club in clubs}
    last_played = Session.objects.filter(turn=F("game__turn") - 1)
    last = {session.game_id: session for session in last_played}
    sessions = Session.objects.filter(turn=F("game__turn")).select_related("game")
    games = [
        (session.game, session, last.get(session.game_id), own.get(session.game_id))
        for session in sorted(sessions.order_by("game__name"), key=lambda s: s.game_id not in own)
    ]
    return render(request, "public/home.html", {"games": games})
