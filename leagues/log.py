"""The public log of what GMs do."""

from collections.abc import Collection

from django.contrib.auth.models import User

from leagues.models import Game, LogEntry


def log(game: Game, text: str, by: User | None = None, clubs: Collection[int] = ()) -> None:
    """`clubs` are the numbers of the clubs concerned. The line says so if a GM manages one."""
    own = game.clubs.filter(number__in=clubs, manager__games_run=game, active=True)
    for club in own.select_related("manager"):
        text += f"\n{club} is managed by {club.manager}, a GM of this game."
    LogEntry.objects.create(game=game, by=by.username if by else "", text=text)
