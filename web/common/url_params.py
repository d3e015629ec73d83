"""Reading the season, the session or another number that a URL asks for."""

from dataclasses import dataclass

from django.http import Http404

from engine.season.calendar import ScheduledSession
from leagues.models import Game
from leagues.seasons import season_calendar, season_numbers
from web.common.requests import GameRequest

MAX_DIGITS = 9


def chosen_number(request: GameRequest, name: str) -> int | None:
    text = request.http.GET.get(name, "")
    if not text:
        return None
    if not text.isdecimal() or len(text) > MAX_DIGITS:
        raise Http404
    return int(text)


def chosen_session(request: GameRequest, sessions: list[int], usual: int | None) -> int | None:
    """The session that `?session=` names. The default is `usual`, or else the last one."""
    chosen = chosen_number(request, "session")
    if chosen is None:
        return usual if usual is not None else max(sessions, default=None)
    if chosen not in sessions:
        raise Http404
    return chosen


@dataclass(frozen=True)
class Calendar:
    """A season's sessions, including those that have not been played."""

    season: int
    sessions: list[ScheduledSession]
    seasons: list[int]  # All of the game's seasons, latest first.
    first_season: int  # The first that was played on this site, in whole or in part.

    @property
    def before_the_move(self) -> bool:
        """Whether the season is known only from the league's own records. It has no sessions."""
        return self.season < self.first_season

    def session(self, number: int) -> ScheduledSession:
        for session in self.sessions:
            if session.number == number:
                return session
        raise Http404


def calendar_or_404(game: Game, season: int | None = None, *, with_past: bool = False) -> Calendar:
    """The calendar of the given season, or by default of the present one.

    `with_past` is for the pages that can show the seasons before a league moved in.
    """
    seasons = list(game.seasons.order_by("-number").values_list("number", flat=True))
    season, first = seasons[0] if season is None else season, seasons[-1]
    if with_past and first > 1:
        seasons = season_numbers(game)
    if season not in seasons:
        raise Http404
    sessions = list(season_calendar(game, season).values()) if season >= first else []
    return Calendar(season, sessions, seasons, first)
