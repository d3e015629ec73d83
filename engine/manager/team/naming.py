"""Players' names: the names that a manager may choose, and placeholders."""

import re
import unicodedata
from collections.abc import Set

from engine.manager.clubs import Player
from engine.manager.state import Game
from engine.names.spelling import JOINERS, name_key, tidy
from engine.problems import Problem, Refused

# Two players can't share a name, so a placeholder includes the player's number.
_PLACEHOLDER = re.compile(r"rename( \d+)?")
_PUNCTUATION = " -.'’·・" + JOINERS


def placeholder_name(player_number: int) -> str:
    return f"Rename {player_number}"


def awaits_name(player: Player) -> bool:
    return bool(_PLACEHOLDER.fullmatch(name_key(player.name)))


def check_name(game: Game, name: str, field: str = "name", taken: Set[str] | None = None) -> str:
    """Return the name as it will be stored, or raise `Refused`.

    Pass `taken` to avoid another call of `names_in_use`. Names in sealed bids and orders are never
    checked, because a refusal would reveal them. The first manager to give a player a name keeps
    it.
    """
    rules = game.settings.team
    name = tidy(name)
    kinds = {unicodedata.category(c)[0] for c in set(name) if c not in _PUNCTUATION}
    if not rules.shortest_name <= len(name) <= rules.longest_name:
        fault = (
            f"A player's name has {rules.shortest_name} to {rules.longest_name} characters, "
            f"spaces included. This has {len(name)}."
        )
    elif "L" not in kinds or kinds - {"L", "M", "N"}:
        fault = (
            "A player's name needs letters, in any script. "
            "It may also have digits, spaces, hyphens, apostrophes and full stops."
        )
    elif _PLACEHOLDER.fullmatch(name_key(name)):
        fault = "“Rename” marks a player who is waiting for a name. Choose another."
    elif name_key(name) in (game.names_in_use() if taken is None else taken):
        fault = f"There is already a player called {name}."
    else:
        return name
    raise Refused(Problem(field, fault))
