"""Changing a game's logo, colour and welcome. An undo keeps them."""

from typing import TypedDict

from django.contrib.auth.models import User

from leagues.lock import locked
from leagues.log import log
from leagues.models import Game
from leagues.pictures import encode_picture, replace_picture


class Identity(TypedDict, total=False):
    """What is left out stays as it is. What is empty is removed."""

    logo: bytes  # The file as it was uploaded.
    colour: str
    welcome: str


def change_identity(game: Game, changes: Identity, by: User) -> None:
    logo = encode_picture(changes["logo"]) if changes.get("logo") else None
    with locked(game):
        lines = []
        if logo or ("logo" in changes and game.logo):
            game.logo = replace_picture(game, game.logo, logo)
            lines.append("The game has a new logo." if logo else "The game's logo was removed.")
        if (colour := changes.get("colour", game.colour)) != game.colour:
            before, after = (each or "the usual green" for each in (game.colour, colour))
            game.colour = colour
            lines.append(f"The game's colour was changed from {before} to {after}.")
        if (welcome := changes.get("welcome", game.welcome)) != game.welcome:
            game.welcome = welcome
            lines.append(f"The front page's welcome was {'changed' if welcome else 'removed'}.")
        if lines:
            game.save(update_fields=["logo", "colour", "welcome"])
            log(game, "\n".join(lines), by)
