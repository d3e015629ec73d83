"""What the optional rules say of a player, on a page that has not loaded the game's settings."""

from django import template

from engine.mswl.clubs import Club, Player
from engine.mswl.settings import Settings
from leagues.documents import from_data
from leagues.models import Game
from leagues.state import load_settings
from web.mswl.optional import player_badges

register = template.Library()


@register.simple_tag
def badges_of(player: Player, club: Club | None, game: Game) -> list[str]:
    """The settings are read only for a player who may have a badge, and few have."""
    if not (player.ability or (club and player.number in club.acclimated)):
        return []
    return player_badges(player, club, from_data(Settings, load_settings(game)))
