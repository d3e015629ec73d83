"""A season's rule settings and calendar, for code that needs no other part of the game's state."""

from engine.bases import BaseSettings
from engine.season.calendar import ScheduledSession
from leagues.documents import Data, from_data
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.state import load_settings


def season_numbers(game: Game) -> list[int]:
    """Every season that has competitions, latest first.

    The seasons before a league moved in have competitions, but no `Season` and no `Session`.
    """
    return list(game.competitions.order_by("-season").values_list("season", flat=True).distinct())


def first_session(game: Game) -> SessionKey:
    """The session at which the game began. Anything earlier came from the league's own records."""
    return game.sessions.values_list("season", "number").get(turn=0)


def stored_settings(game: Game, season: int) -> Data:
    """The settings by which the season's matches are played."""
    settings: Data = game.seasons.values_list("settings", flat=True).get(number=season)
    return settings


def season_settings(game: Game) -> BaseSettings:
    """The settings in force now. In the close season, these can be next season's."""
    return from_data(game.rulebook.Settings, load_settings(game))


def season_calendar(game: Game, season: int) -> dict[int, ScheduledSession]:
    """Every session by number, in order, those still to come included."""
    stored = game.seasons.values_list("calendar", flat=True).get(number=season)
    return {session.number: session for session in from_data(list[ScheduledSession], stored)}
