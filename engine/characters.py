"""The name and the style of each computer manager.

Both follow from the game's `name_offset` and the club's number. So nothing is stored, they never
change, and a club that returns to the computer gets the same manager back.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from engine.clubs import AnyClub
from engine.names.people import PLAYER_NAMES, player_name

if TYPE_CHECKING:
    from engine.game import AnyGame

Style = Literal["youth", "spending", "defence", "attack"]
STYLES: tuple[Style, ...] = get_args(Style)
STYLE_WORDS: dict[Style, str] = {
    "youth": "Gives young players their chance, and pays for promise.",
    "spending": "Spends freely, on players who will win matches now.",
    "defence": "Keeps matches tight, and pays most for keepers and defenders.",
    "attack": "Goes for goals, and pays most for attackers.",
}
# In league points: what an attacking manager gives for a goal, and a defensive one to stop a goal.
ATTACKING, DEFENSIVE = 0.35, 0.5


@dataclass(frozen=True)
class Character:
    name: str
    style: Style

    @property
    def label(self) -> str:
        """The name, marked so that nobody takes it for a person's."""
        return f"{self.name} (computer)"

    @property
    def description(self) -> str:
        return STYLE_WORDS[self.style]


def character(name_offset: int, club: int) -> Character:
    """Players' names count up from the offset, so these count down from it."""
    name, _nationality = player_name((name_offset - club) % PLAYER_NAMES)
    return Character(name, STYLES[(name_offset + club) % len(STYLES)])


def with_managers(news: str, name_offset: int, *clubs: AnyClub) -> str:
    """The news, followed by who manages those of its clubs that are the computer's."""
    sentences = (
        f"{character(name_offset, club.number).label} manages {club.name}."
        for club in clubs
        if club.seat == "computer"
    )
    return " ".join([news, *sentences])


def style_of(game: "AnyGame", club: AnyClub) -> Style | None:
    """None unless the computer manages the club. A caretaker and an assistant have no style."""
    return character(game.name_offset, club.number).style if club.seat == "computer" else None


def leaning(style: Style | None, scored: float, conceded: float) -> float:
    """What a style adds to a plan's expected points, given the goals that the plan should bring."""
    if style == "attack":
        return ATTACKING * scored
    return -DEFENSIVE * conceded if style == "defence" else 0
