"""A form's data as the browser sends it. Pages are rendered from it, so nothing typed is lost."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from engine.problems import Problem
from matches.drafts import match_prefix

FormData = dict[str, list[str]]
Choice = TypeVar("Choice", bound=str)

_NUMBER = re.compile(r"\s*-?\d{1,9}\s*")


def number(text: str) -> int | None:
    return int(text) if _NUMBER.fullmatch(text) else None


def texts(items: Iterable[object]) -> list[str]:
    return [str(item) for item in items]


class Fields:
    """The fields of one match, or of the session if no fixture is given.

    Reading a bad value adds an error to `problems`.
    """

    def __init__(self, values: FormData, fixture: int | None = None) -> None:
        self.values = values
        self.prefix = "" if fixture is None else match_prefix(fixture)
        self.path = "" if fixture is None else f"lineups.{fixture}."
        self.problems: list[Problem] = []

    def all(self, name: str) -> list[str]:
        return self.values.get(self.prefix + name, [])

    def one(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def put(self, name: str, items: Iterable[object]) -> None:
        self.values[self.prefix + name] = texts(items)

    @contextmanager
    def keeping(self, *starts: str) -> Iterator[None]:
        """When the block ends, restore the fields whose names start with any of `starts`."""
        names = tuple(self.prefix + start for start in starts)
        kept = {name: items for name, items in self.values.items() if name.startswith(names)}
        yield
        self.values.update(kept)

    def refuse(self, path: str, message: str) -> None:
        self.problems.append(Problem(self.path + path, message))

    def numbers(self, name: str, path: str) -> list[int]:
        """The numbers in the fields of this name. Empty fields are left out."""
        read = [number(text) for text in self.all(name) if text]
        if None in read:
            self.refuse(path, "Choose from the menu.")
        return [each for each in read if each is not None]

    def choose(self, text: str, choices: Collection[Choice], path: str) -> Choice | None:
        chosen = next((choice for choice in choices if choice == text), None)
        if text and chosen is None:
            self.refuse(path, "Choose from the menu.")
        return chosen
