"""The abbreviations that pages use. Each rule set's guide lists its own."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Abbreviation(NamedTuple):
    short: str  # An "s" may follow it.
    name: str
    meaning: str = ""


SHARED = (
    Abbreviation("GM", "game master", "The person who runs the game."),
    Abbreviation("NMR", "No Moves Received", "The mark for a manager who sent no orders."),
    Abbreviation("SL", "Skill Level", "How good a player is."),
    Abbreviation("CP", "Coaching Point", "You spend these to improve your players."),
)


def used_in(text: str, abbreviations: Iterable[Abbreviation]) -> list[Abbreviation]:
    return [each for each in abbreviations if re.search(rf"\b{each.short}s?\b", text)]
