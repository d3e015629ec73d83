"""Putting each of the engine's errors and warnings beside its field."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.problems import Problem


def is_under(field: str, path: str) -> bool:
    return f"{field}.".startswith(f"{path}.")


def faults_side(problems: Iterable[Problem], fixture: int) -> bool:
    """Whether any of them is an error in the line-up for this match."""
    return any(not p.warning and is_under(p.field, f"lineups.{fixture}") for p in problems)


@dataclass(frozen=True)
class Note:
    id: str
    path: str
    message: str
    warning: bool

    def is_under(self, path: str) -> bool:
        return is_under(self.path, path)


class Notes:
    """Each part of the page takes its own. Whatever is left goes above the match or the form."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.all = [
            Note(f"note-{index}", problem.field, problem.message, problem.warning)
            for index, problem in enumerate(dict.fromkeys(problems))
        ]
        self.left = list(self.all)
        self.labels: dict[Note, str] = {}

    @property
    def errors(self) -> list[Note]:
        return [note for note in self.all if not note.warning]

    def take(self, *paths: str, label: str = "") -> list[Note]:
        """`label` names the field, for messages that don't, where they are listed away from it."""
        taken = [note for note in self.left if any(map(note.is_under, paths))]
        self.left = [note for note in self.left if note not in taken]
        self.labels |= dict.fromkeys(taken, label)
        return taken

    def named(self, note: Note) -> Note:
        label = self.labels.get(note)
        return replace(note, message=f"{label}: {note.message}") if label else note


def tone(notes: list[Note]) -> str:
    """The CSS class for the worst of them."""
    if not notes:
        return ""
    return "warning" if all(note.warning for note in notes) else "error"
