"""Saying which club, match or player a failed run was working on.

The GM reads these words while orders and bids are still sealed. So they name only what is public,
and a player is named only in a step that comes to him whatever his club's orders say.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from engine.game import AnyGame, C
from engine.season.calendar import Fixture

G = TypeVar("G", bound=AnyGame)

_NOTE = "While working on "


@contextmanager
def working_on(subject: str) -> Iterator[None]:
    """Any exception from the block gets a note, which its traceback shows too."""
    try:
        yield
    except Exception as error:
        error.add_note(_NOTE + subject)
        raise


def for_each_club(game: G, clubs: Iterable[C], step: Callable[[G, C], object]) -> None:
    for club in clubs:
        with working_on(club.name):
            step(game, club)


def match_name(game: AnyGame, fixture: Fixture) -> str:
    home, away = (game.clubs[club].name for club in fixture.clubs)
    return f"the match {home} v {away} ({game.competition(fixture.competition).name})"


def where_it_failed(error: BaseException) -> str:
    """A sentence for the GM, or nothing. The error's own message may give sealed orders away."""
    notes: list[str] = getattr(error, "__notes__", [])
    subjects = [note.removeprefix(_NOTE) for note in notes if note.startswith(_NOTE)]
    return f"It stopped while working on {', for '.join(subjects)}." if subjects else ""
