"""What both rule sets need to change the rules of a game whose first session is unplayed."""

from collections.abc import Collection

from engine.bases import BaseSettings
from engine.clubs import BasePlayer
from engine.game import AnyGame
from engine.names.people import player_name
from engine.problems import Problem, Refused
from engine.setting_paths import changed_settings


def changed_paths(old: BaseSettings, new: BaseSettings, *names: str) -> list[str]:
    """The paths that differ, among the settings and tables with these names."""
    prefixes = tuple(f"{name}." for name in names)
    paths = (each.path for each in changed_settings(old, new))
    return [path for path in paths if f"{path}.".startswith(prefixes)]


def too_late(paths: Collection[str], what: str) -> Refused:
    advice = "Change it for next season, or move the league in again with this rule."
    return Refused(*(Problem(path, f"{what} {advice}") for path in paths))


def is_invented(game: AnyGame, player: BasePlayer) -> bool:
    """Whether the game made this player up. Those from a league's records have their own names."""
    return player.name == player_name(game.name_offset + player.number)[0]


def give_back_numbers(game: AnyGame, names: Collection[str]) -> None:
    """Free the numbers of people who are to be drawn again, if nobody was made after them."""
    while player_name(game.name_offset + game.last_numbers["player"])[0] in names:
        game.last_numbers["player"] -= 1


def withdraw_lots(game: AnyGame) -> None:
    """Take back every lot, as if it had never been drawn."""
    give_back_numbers(game, {lot.player.name for lot in game.lots if lot.player})
    # After an undo, later numbers may be kept for the lots that it took back.
    if game.lots and game.lots[-1].number == game.last_numbers["lot"]:
        game.last_numbers["lot"] -= len(game.lots)
    if game.last_numbers.get("lot") == 0:
        del game.last_numbers["lot"]
    game.lots = []
