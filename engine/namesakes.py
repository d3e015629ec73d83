"""Renames a player whose new club already has his name, since a match knows only names."""

from itertools import count

from engine.clubs import AnyClub, BasePlayer
from engine.game import AnyGame
from engine.names.spelling import name_key
from engine.names.validity import MAX_NAME_LENGTH

NUMERALS = {2: "II", 3: "III", 4: "IV", 5: "V"}


def has_namesake(club: AnyClub, player: BasePlayer, name: str) -> bool:
    """Whether another of the club's players has this name."""
    return name_key(name) in {name_key(each.name) for each in club.players if each is not player}


def rename_if_namesake(game: AnyGame, club: AnyClub, newcomer: BasePlayer) -> None:
    """A David Jones who joins the club of another David Jones becomes David Jones II."""
    name = newcomer.name
    if not has_namesake(club, newcomer, name):
        return
    suffixes = (f" {NUMERALS.get(number, number)}" for number in count(2))
    names = (name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix for suffix in suffixes)
    newcomer.name = next(each for each in names if not has_namesake(club, newcomer, each))
    news = f"{club.name} already had a {name}, so the newcomer is now known as {newcomer.name}."
    game.tell("Transfers", news, club, newcomer)
