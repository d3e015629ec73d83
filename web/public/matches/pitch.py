"""Where each starter stands on the drawing of a pitch, with his own goal at the bottom."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from django.utils.text import Truncator

from engine.match.reports import BaseAppearance

# These match the viewBox in public/matches/pitch.html.
WIDTH, GOAL_LINE, FRONT_LINE = 340, 386, 38
TOUCHLINE_GAP = 40
LINES = ("GK", "SW", "DF", "MF", "WG", "FW")
MAX_ABREAST = 5  # With more players in a row, their names would overlap.
MAX_LETTERS = 12

AppearanceT = TypeVar("AppearanceT", bound=BaseAppearance)


class Spot(NamedTuple):
    x: int
    y: int
    surname: str
    figure: str
    player: BaseAppearance


def pitch(appearances: Sequence[AppearanceT], figure: Callable[[AppearanceT], str]) -> list[Spot]:
    rows: list[list[AppearanceT]] = []
    for line in LINES:
        players = [each for each in appearances if each.started and each.position.upper() == line]
        half = len(players) // 2 if len(players) > MAX_ABREAST else 0
        rows += filter(None, (players[:half], players[half:]))
    gap = (GOAL_LINE - FRONT_LINE) / max(len(rows) - 1, 1)
    return [
        Spot(_across(row, n), round(GOAL_LINE - depth * gap), _surname(each), figure(each), each)
        for depth, row in enumerate(rows)
        for n, each in enumerate(row)
    ]


def _across(row: Sequence[BaseAppearance], n: int) -> int:
    if row[n].position == "WG":
        return round(TOUCHLINE_GAP + (WIDTH - 2 * TOUCHLINE_GAP) * n / max(len(row) - 1, 1))
    return round(WIDTH / 2 + (n - (len(row) - 1) / 2) * min(WIDTH / len(row), WIDTH / 3.5))


def _surname(player: BaseAppearance) -> str:
    name = player.name.split(maxsplit=1)[-1]
    # Truncator is slow, even with nothing to cut.
    return Truncator(name).chars(MAX_LETTERS) if len(name) > MAX_LETTERS else name
