"""What an issue stores. In its texts, a marker such as {club:12} stands for each name.

So an old issue follows a renaming, and a name that the GM has vetoed is gone from it too.
"""

from dataclasses import dataclass
from typing import Literal

Unit = Literal["attack", "midfield", "defence", "goal"]


@dataclass(frozen=True, kw_only=True)
class Story:
    kicker: str  # The few words above the headline.
    headline: str
    paragraphs: list[str]
    fixture: int | None = None  # The id of the match that it tells of.
    awarded: bool = False  # Whether the GM had awarded that match when this was written.

    @property
    def opening(self) -> str:
        return self.paragraphs[0]


@dataclass(frozen=True, kw_only=True)
class Pick:
    """A player in the team of the session."""

    unit: Unit
    name: str
    number: int
    club: int  # An id.
    fixture: int  # The id of the match that he was picked for.
    note: str


@dataclass(frozen=True, kw_only=True)
class Contents:
    stories: list[Story]  # The lead is first, and there is always one.
    market: str
    team: list[Pick]
    ahead: list[str]
