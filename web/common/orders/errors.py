"""The engine's errors and warnings, each shown as a note beside its field."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.problems import Problem
from matches.order_checks import is_under


@dataclass(frozen=True)
class ErrorNote:
    id: str
    path: str
    message: str
    warning: bool

    def is_under(self, path: str) -> bool:
        return is_under(self.path, path)


class ErrorNotes:
    """Each part of the page takes the notes about its fields. The rest go at the top."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.all = [
            ErrorNote(f"note-{index}", problem.field, problem.message, problem.warning)
            for index, problem in enumerate(dict.fromkeys(problems))
        ]
        self.left = list(self.all)

    @property
    def errors(self) -> list[ErrorNote]:
        return [note for note in self.all if not note.warning]

    def take(self, *paths: str) -> list[ErrorNote]:
        taken = [note for note in self.left if any(map(note.is_under, paths))]
        self.left = [note for note in self.left if note not in taken]
        return taken


def tone(notes: list[ErrorNote]) -> str:
    """The CSS class for the most serious of the notes."""
    if not notes:
        return ""
    return "warning" if all(note.warning for note in notes) else "error"
