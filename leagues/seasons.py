"""A season's rule settings and calendar, for what needs no more of the game's state."""

from engine.bases import BaseSettings
from engine.season.calendar import Session
from leagues.documents import Data, from_data
from leagues.models import Game

NEW_RULES = "new_rules"  # The key, in a season's `detail`, of settings adopted in its close season.


def stored_settings(game: Game, season: int) -> Data:
    """Those that the season's matches are played by."""
    settings: Data = game.seasons.values_list("settings", flat=True).get(number=season)
    return settings


def season_settings(game: Game) -> BaseSettings:
    """Those in force, as the rule set's own `Settings`. A close season can have next season's."""
    season = game.seasons.values("settings", "detail").get(number=game.open_session.season)
    return from_data(game.rulebook.Settings, season["detail"].get(NEW_RULES) or season["settings"])


def season_calendar(game: Game, season: int) -> dict[int, Session]:
    """Every session by number, in order, those still to come included."""
    stored = game.seasons.values_list("calendar", flat=True).get(number=season)
    return {session.number: session for session in from_data(list[Session], stored)}
