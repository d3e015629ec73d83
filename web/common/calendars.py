"""A season's sessions as pages list them, those still to come included."""

from dataclasses import dataclass

from django.http import Http404

from engine.season.calendar import Session
from leagues.models import Game
from leagues.seasons import season_calendar


@dataclass(frozen=True)
class Calendar:
    season: int
    sessions: list[Session]
    seasons: list[int]  # All that the game has had, latest first.

    def session(self, number: int) -> Session:
        for session in self.sessions:
            if session.number == number:
                return session
        raise Http404


def calendar_or_404(game: Game, season: int | None = None) -> Calendar:
    """This season's, unless another is named."""
    seasons = list(game.seasons.order_by("-number").values_list("number", flat=True))
    season = seasons[0] if season is None else season
    if season not in seasons:
        raise Http404
    return Calendar(season, list(season_calendar(game, season).values()), seasons)
