"""Putting each of the engine's errors and warnings beside its field."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.problems import Problem


def is_under(field: str, path: str) -> bool:
    return f"{field}.".startswith(f"{path}.")


def faults_side(problems: Iterable[Problem], fixture: int) -> bool:
    """Whether any of them is an error in the line-up for this match."""
    return any(not p.warning and is_under(p.field, f"lineups.{fixture}") for p in problems)


def labelled(field: str, message: str, row_labels: Mapping[str, str]) -> str:
    """A message about a numbered row doesn't name the row, which it must away from the form."""
    match field.split("."):
        case ["lineups", _, kind, index, *_] if kind in row_labels:
            return f"{row_labels[kind]} {int(index) + 1}: {message}"
    return message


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

    @property
    def errors(self) -> list[Note]:
        return [note for note in self.all if not note.warning]

    def take(self, *paths: str) -> list[Note]:
        taken = [note for note in self.left if any(map(note.is_under, paths))]
        self.left = [note for note in self.left if note not in taken]
        return taken


def tone(notes: list[Note]) -> str:
    """The CSS class for the worst of them."""
    if not notes:
        return ""
    return "warning" if all(note.warning for note in notes) else "error"
