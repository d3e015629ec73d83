"""Records which club, match or player a run was working on when it failed.

The GM reads these notes while orders and bids are still sealed, so they name only what is public. A
player is named only in a step that every player goes through, whatever the orders say.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from engine.game import AnyGame, C, GameT
from engine.season.calendar import Fixture
from engine.season.fixtures import describe_match

_NOTE = "While working on "


@contextmanager
def working_on(subject: str) -> Iterator[None]:
    """Add a note that names the subject to any exception that the block raises."""
    try:
        yield
    except Exception as error:
        error.add_note(_NOTE + subject)
        raise


def for_each_club(game: GameT, clubs: Iterable[C], step: Callable[[GameT, C], object]) -> None:
    for club in clubs:
        with working_on(club.name):
            step(game, club)


def match_name(game: AnyGame, fixture: Fixture) -> str:
    return f"the match {describe_match(game, fixture)}"


def where_it_failed(error: BaseException) -> str:
    """A sentence for the GM, or "".

    The error's own message is left out, as it may reveal orders.
    """
    notes: list[str] = getattr(error, "__notes__", [])
    subjects = [note.removeprefix(_NOTE) for note in notes if note.startswith(_NOTE)]
    return f"It stopped while working on {', for '.join(subjects)}." if subjects else ""
