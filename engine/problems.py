"""The engine's errors and warnings. Each names the field and the rule, in the game's words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Problem:
    # A dotted path into what was checked, such as "home.players.3.area". Empty for the whole.
    field: str
    message: str
    # A warning is about something legal that the manager probably didn't mean.
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


class Refused(Exception):
    """A request that the rules don't allow. Nothing has been changed."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [p if isinstance(p, Problem) else Problem("", p) for p in problems]
        super().__init__(" ".join(map(str, self.problems)))

    @property
    def reasons(self) -> str:
        """The messages without their paths, for a page that has no fields to show them beside."""
        return " ".join(problem.message for problem in self.problems)


def refuse_errors(problems: Iterable[Problem]) -> None:
    """Raise `Refused` if any of the problems is more than a warning."""
    if errors := [problem for problem in problems if not problem.warning]:
        raise Refused(*errors)


def under(path: str, problems: Iterable[Problem]) -> list[Problem]:
    """Put `path` in front of the field of each problem."""
    return [replace(problem, field=f"{path}.{problem.field}") for problem in problems]
