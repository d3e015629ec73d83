"""What a game remembers about the GM's names and cups."""

from dataclasses import dataclass, field
from typing import Literal

from engine.clubs import Currency
from engine.season.calendar import Decider, knockout_rounds

Venue = Literal["neutral", "home", "neutral-final"]
# How each competition ended, by its key: a division's whole table, or a cup's two finalists.
Finishes = dict[str, list[int]]


@dataclass(frozen=True, kw_only=True)
class GivenName:
    name: str
    original: str  # The name that the competition would have without this one.


@dataclass(kw_only=True)
class OwnCup:
    """A knockout that the GM has added. Two with the same key are never due in the same season."""

    key: str
    name: str
    first_season: int
    last_season: int | None = None  # None if it is held every season.
    # Its entrants come from these three together.
    clubs: tuple[int, ...] = ()
    divisions: tuple[str, ...] = ()  # Every club in these divisions.
    places: dict[str, int] = field(default_factory=dict)  # The best of last season, by competition.
    # One for each round. In a season that needs fewer rounds, the last ones are used.
    sessions: tuple[int, ...]
    venue: Venue = "neutral"
    decider: Decider = "shootout"
    currency: Currency = "k"
    prizes: tuple[int, ...] = ()  # For the winner, the runner-up and each beaten semi-finalist.
    entrants: list[int] = field(default_factory=list)  # This season's. Empty if it isn't held.

    def is_due(self, season: int) -> bool:
        return self.first_season <= season and not self.is_over(season)

    def is_over(self, season: int) -> bool:
        return self.last_season is not None and self.last_season < season

    @property
    def round_sessions(self) -> tuple[int, ...]:
        """The session of each of this season's rounds."""
        return self.sessions[-knockout_rounds(len(self.entrants)) :] if self.entrants else ()
