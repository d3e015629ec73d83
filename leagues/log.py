"""The public log of what GMs do."""

from django.contrib.auth.models import User

from leagues.models import Game, LogEntry


def log(game: Game, text: str, by: User | None = None) -> None:
    LogEntry.objects.create(game=game, by=by.username if by else "", text=text)
