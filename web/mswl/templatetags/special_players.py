"""Names a special player's ability, on a page that has not loaded the game's settings."""

from django import template

from engine.mswl.clubs import Player
from engine.mswl.optional.special_players import ability_name
from engine.mswl.settings import Settings
from leagues.documents import from_data
from leagues.models import Game
from leagues.state import load_settings

register = template.Library()


@register.filter
def ability_in(player: Player, game: Game) -> str:
    """The settings are read only for a player who has an ability, and few have."""
    return ability_name(player, from_data(Settings, load_settings(game))) if player.ability else ""
