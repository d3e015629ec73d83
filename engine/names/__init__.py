"""Generated names for people and clubs."""

from engine.names.clubs import club_identities
from engine.names.people import PLAYER_NAMES, player_name

__all__ = ["PLAYER_NAMES", "club_identities", "player_name"]
