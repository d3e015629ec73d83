"""Orders that name a player who is not at the club, usually because he has left it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from engine.problems import Problem

UNNAMED = "A player"


@dataclass(frozen=True, slots=True)
class MissingPlayer(Problem):
    """A problem with a player who is not at the club.

    The checks load only a few squads and may not know his name, so `with_names` adds it later.
    """

    message: str = field(init=False)
    player: int = field(kw_only=True)
    role: str = field(kw_only=True)  # Such as "starts against Ravenford".
    name: str = field(kw_only=True, default=UNNAMED)

    def __post_init__(self) -> None:
        message = f"{self.name} {self.role}, but he is not one of your players."
        object.__setattr__(self, "message", message)


def with_names(problems: Iterable[Problem], names: Mapping[int, str]) -> list[Problem]:
    """Add the missing players' names to the problems. `names` is keyed by player number."""
    return [
        replace(each, name=names.get(each.player, UNNAMED))
        if isinstance(each, MissingPlayer)
        else each
        for each in problems
    ]
